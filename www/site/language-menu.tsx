import type { JSX } from "preact";
import { useT } from "../i18n/context";
import { LANGUAGES, type Language, nativeName, pickLanguage } from "../i18n/languages";

export function LanguageMenu({ onChange }: { onChange(language: Language): void }): JSX.Element {
  const t = useT();
  return (
    <select
      class="field language-menu"
      aria-label={t("popup.language")}
      value={t.language}
      onChange={(event) => onChange(pickLanguage([event.currentTarget.value]))}
    >
      {LANGUAGES.map((language) => (
        <option key={language} value={language} lang={language}>
          {nativeName(language)}
        </option>
      ))}
    </select>
  );
}
