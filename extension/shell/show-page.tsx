/** Draws the popup or the options page in the chosen language. */

import { type JSX, render } from "preact";
import { "view.failed" as failed, "state.retry" as retry } from "../../locales/en.json";
import { Job, latestValue } from "../../www/async/job";
import { TranslatorContext } from "../../www/i18n/context";
import type { Language } from "../../www/i18n/languages";
import { createTranslator, loadTranslator, type Translator } from "../../www/i18n/translator";
import { ErrorBoundary } from "../../www/ui/error-boundary";
import { Failed } from "../../www/ui/failed";
import { loadOnce } from "../async/load-once";
import "./show-page.css";

/** Part of the script, so that a failure to load any messages can still be put into words. */
const BUNDLED_MESSAGES = { "view.failed": failed, "state.retry": retry };

const translators = new Map<Language, Promise<Translator>>();
const translation = new Job<Translator>();
let page: { language: Language; content: JSX.Element } | undefined;

/** May be called ahead of `showPage`, to load a language that is likely to be wanted. */
export function loadLanguage(language: Language): Promise<Translator> {
  return loadOnce(translators, language, () => loadTranslator(language));
}

/** Keeps the components' state from call to call, and the earlier language until the new one has loaded. */
export function showPage(language: Language, content: JSX.Element): void {
  const isNewLanguage = language !== page?.language;
  page = { language, content };
  if (isNewLanguage) void translation.run(() => loadLanguageOrEnglish(language));
  else draw();
}

/** In English the page still works, and so does its language menu. */
function loadLanguageOrEnglish(language: Language): Promise<Translator> {
  return loadLanguage(language).catch((error: unknown) => {
    console.error(error);
    return loadLanguage("en");
  });
}

function draw(): void {
  const hasFailed = translation.state.status === "failed";
  const t = hasFailed ? createTranslator("en", BUNDLED_MESSAGES) : latestValue(translation.state);
  if (!t) return;
  if (document.documentElement.lang !== t.language) document.documentElement.lang = t.language;
  render(
    <TranslatorContext value={t}>
      <ErrorBoundary>{hasFailed ? <Failed retry={() => location.reload()} /> : page?.content}</ErrorBoundary>
    </TranslatorContext>,
    document.body,
  );
}

translation.subscribe(draw);
