import type { Translator } from "../../i18n/translator";

export function dateAndTime(t: Translator, time: number): string {
  return new Date(time).toLocaleString(t.language, { dateStyle: "medium", timeStyle: "short" });
}
