import { LANGUAGES } from "#generated/languages.ts";

export { LANGUAGES };

export type Language = (typeof LANGUAGES)[number];

/** The first of the preferred tags that we speak, whatever its region. Otherwise English. */
export function pickLanguage(preferred: readonly (string | undefined)[]): Language {
  const base = (tag: string | undefined): string | undefined => tag?.toLowerCase().split(/[-_]/)[0];
  for (const tag of preferred) {
    const spoken = LANGUAGES.find((language) => base(language) === base(tag));
    if (spoken) return spoken;
  }
  return "en";
}

/** A language's name in that language, as a language menu shows it. */
export function nativeName(language: Language): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}
