import { type JSX, render } from "preact";
import { Job } from "../../async/job";
import { TranslatorContext } from "../../i18n/context";
import type { Language } from "../../i18n/languages";
import { loadTranslator, type Translator } from "../../i18n/translator";
import { Failed } from "../../ui/failed";

const loading = new Job<Translator>();
let shown: Translator | undefined;

/** Shows `page`. Called again with another language, it keeps the page's state. */
export async function mount(language: Language, page: JSX.Element): Promise<void> {
  const loaded = await loading.run(() => (shown?.language === language ? shown : loadTranslator(language)));
  const failed = loading.state.status === "failed";
  // If a language cannot be loaded, the page stays in the one before and says so in that.
  shown = loaded ?? shown;
  if (!shown || !(loaded || failed)) return;
  document.documentElement.lang = shown.language;
  render(
    <TranslatorContext value={shown}>
      {page}
      {failed && (
        <div class="toasts">
          <Failed retry={() => mount(language, page)} />
        </div>
      )}
    </TranslatorContext>,
    document.body,
  );
}
