import type { Translator } from "./translator";

export function dateAndTime(t: Translator, time: number): string {
  return new Date(time).toLocaleString(t.language, { dateStyle: "medium", timeStyle: "short" });
}
