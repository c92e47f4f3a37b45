import type { DiffRow } from "../engine/core";
import type { Translator } from "../i18n/translator";

export function crawlerLabel(t: Translator, name: string): string {
  return name === "*" ? t("changes.unnamed") : name;
}

/** The chosen crawler first, then the crawlers that no group names, in rows and within them. */
export function inReadingOrder(rows: DiffRow[], crawler: string | undefined): DiffRow[] {
  const rank = (name = ""): number =>
    name.toLowerCase() === crawler?.toLowerCase() ? 0 : name === "*" ? 1 : 2;
  return rows
    .map((row) => ({ ...row, crawlers: row.crawlers.toSorted((a, b) => rank(a) - rank(b)) }))
    .sort((a, b) => rank(a.crawlers[0]) - rank(b.crawlers[0]));
}
