import "../../www/ui/theme.css";
import { render } from "preact";
import { crawlers, type KnownCrawler, loadCore } from "../../www/engine/core";
import { TranslatorContext } from "../../www/i18n/context";
import { loadTranslator, type Translator } from "../../www/i18n/translator";
import { send } from "../messaging/messages";
import { DEFAULT_SETTINGS, languageOf, loadSettings, type Settings } from "../storage/settings";
import { closeOnTabSwitch, watchActiveTab } from "./active-tab";
import { App } from "./app";
import { Checker } from "./checker";

const checker = new Checker();
let settings = DEFAULT_SETTINGS;
let translator: Translator | undefined;
let catalogue: KnownCrawler[] = [];

function draw(): void {
  if (!translator) return;
  render(
    <TranslatorContext value={translator}>
      <App checker={checker} catalogue={catalogue} settings={settings} changeSettings={changeSettings} />
    </TranslatorContext>,
    document.body,
  );
}

async function apply(next: Settings): Promise<void> {
  settings = next;
  const language = languageOf(settings);
  if (language !== translator?.language) {
    const loaded = await (language === browserLanguage ? browserWords : loadTranslator(language));
    if (language !== languageOf(settings)) return;
    translator = loaded;
    document.documentElement.lang = language;
  }
  draw();
}

function changeSettings(change: Partial<Settings>): void {
  void apply({ ...settings, ...change });
  void send("save-settings", change);
}

// The file, the engine and the likeliest words load side by side.
checker.onChange = draw;
watchActiveTab((tab) => checker.showTab(tab));
loadCore().then(() => {
  catalogue = crawlers();
  draw();
}, console.error);
const browserLanguage = languageOf(DEFAULT_SETTINGS);
const browserWords = loadTranslator(browserLanguage);
loadSettings().then(apply, () => apply(DEFAULT_SETTINGS));
closeOnTabSwitch();
