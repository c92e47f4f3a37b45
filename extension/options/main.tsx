import "../../www/ui/theme.css";
import { render } from "preact";
import { crawlers, type KnownCrawler, loadCore } from "../../www/engine/core";
import { TranslatorContext } from "../../www/i18n/context";
import { loadTranslator } from "../../www/i18n/translator";
import { languageOf, loadSettings, onSettingsChanged, type Settings } from "../storage/settings";
import { Options } from "./options";

// Without the engine, everything but the list of crawlers still works.
const loadingCatalogue: Promise<KnownCrawler[]> = loadCore().then(crawlers, () => []);
let latest: Settings | undefined;

async function draw(settings: Settings): Promise<void> {
  latest = settings;
  const [t, catalogue] = await Promise.all([loadTranslator(languageOf(settings)), loadingCatalogue]);
  if (settings !== latest) return;
  document.documentElement.lang = t.language;
  document.title = t("options.title");
  render(
    <TranslatorContext value={t}>
      <Options settings={settings} catalogue={catalogue} />
    </TranslatorContext>,
    document.body,
  );
}

onSettingsChanged(draw);
void loadSettings().then(draw);
