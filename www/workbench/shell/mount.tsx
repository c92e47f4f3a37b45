import { type JSX, render } from "preact";
import { TranslatorContext } from "../../i18n/context";
import type { Language } from "../../i18n/languages";
import { loadTranslator } from "../../i18n/translator";

let wanted: Language | undefined;

/** Shows `page`. Called again with another language, it keeps the page's state. */
export async function mount(language: Language, page: JSX.Element): Promise<void> {
  if (language === wanted) return;
  wanted = language;
  const translator = await loadTranslator(language);
  if (language !== wanted) return;
  document.documentElement.lang = language;
  render(<TranslatorContext value={translator}>{page}</TranslatorContext>, document.body);
}
