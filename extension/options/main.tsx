import "../../www/ui/theme.css";
import { Job } from "../../www/async/job";
import { crawlers, type KnownCrawler, loadCore } from "../../www/engine/core";
import { Failed } from "../../www/ui/failed";
import { showPage } from "../../www/ui/show-page";
import {
  DEFAULT_SETTINGS,
  languageOf,
  loadSettings,
  onSettingsChanged,
  type Settings,
} from "../storage/settings";
import { Options, type OptionsProps } from "./options";

// Without the engine, everything but the list of crawlers still works.
const catalogue: Promise<KnownCrawler[] | undefined> = loadCore()
  .then(crawlers)
  .catch((error: unknown) => void console.error(error));
const loading = new Job<OptionsProps>();

function load(settings: Settings | Promise<Settings> = loadSettings()): void {
  void loading.run(async () => ({ settings: await settings, catalogue: await catalogue }));
}

loading.subscribe(() => {
  const { state } = loading;
  if (state.status === "ready") showPage(languageOf(state.value.settings), <Options {...state.value} />);
  if (state.status === "failed") showPage(languageOf(DEFAULT_SETTINGS), <Failed retry={() => load()} />);
});
onSettingsChanged(load);
load();
