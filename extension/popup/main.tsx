import "../../www/ui/theme.css";
import { Job } from "../../www/async/job";
import { crawlers, type KnownCrawler, loadCore } from "../../www/engine/core";
import { loadLanguage, showPage } from "../../www/ui/show-page";
import { requestSaveSettings } from "../messaging/requests";
import { DEFAULT_SETTINGS, languageOf, loadSettings, type Settings } from "../storage/settings";
import { closeOnTabSwitch, watchActiveTab } from "./active-tab";
import { App } from "./app";
import { Checker } from "./checker";

const checker = new Checker(draw);
const catalogue = new Job<KnownCrawler[]>();
const saving = new Job<boolean>();
let settings: Settings | undefined;

function draw(): void {
  if (!settings) return;
  showPage(
    languageOf(settings),
    <App
      checker={checker}
      catalogue={catalogue.state}
      settings={settings}
      saveFailed={saving.state.status === "failed"}
      changeSettings={changeSettings}
    />,
  );
}

function applySettings(next: Settings): void {
  settings = next;
  draw();
}

function changeSettings(change: Partial<Settings>): void {
  applySettings({ ...DEFAULT_SETTINGS, ...settings, ...change });
  void saving.run(() => requestSaveSettings(change));
}

catalogue.subscribe(draw);
saving.subscribe(draw);
// The file, the engine, the settings and the browser's language load side by side.
watchActiveTab(
  (tab) => checker.showTab(tab),
  (error) => checker.loseTab(error),
);
void catalogue.run(() => loadCore().then(crawlers));
void loadLanguage(languageOf(DEFAULT_SETTINGS));
loadSettings().then(applySettings, (error: unknown) => {
  // The card names its crawler, so a verdict for the default one is still true.
  console.error(error);
  applySettings(DEFAULT_SETTINGS);
});
closeOnTabSwitch();
