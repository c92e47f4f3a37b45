import type { BulkSummary, Outcome, SitemapEntry, WalkProgress } from "../../../engine/workbench";
import type { Translator } from "../../../i18n/translator";
import { failureText } from "../../../i18n/verdict-text";
import { errorText } from "../bulk/text";

export interface SitemapStatus {
  name: string;
  /** What it holds, or why it was not read. */
  outcome: string;
  read: boolean;
  /** Messages that say that it is blocked, too long, or part of a loop. */
  faults: string[];
}

export function hasProblem({ read, faults }: SitemapStatus): boolean {
  return !read || faults.length > 0;
}

/** Those with a problem come first. */
export function sitemapStatuses(
  t: Translator,
  sitemaps: SitemapEntry[],
  summary: BulkSummary,
): SitemapStatus[] {
  const all = sitemaps.map(({ name, outcome }, id): SitemapStatus => {
    const faults = (summary.sitemaps[id] ?? []).flatMap(({ after: { verdict, rule, line } }, at) =>
      verdict === "blocked"
        ? [t("sitemaps.blocked", { crawler: summary.crawlers[at]?.crawler ?? "", rule, line })]
        : [],
    );
    const read = outcome.code === "read";
    if (read && outcome.loops) faults.push(t("sitemaps.loops"));
    if (read && outcome.overfull) faults.push(t("sitemaps.overfull"));
    return { name, outcome: outcomeText(t, outcome), read, faults };
  });
  return all.sort((a, b) => Number(hasProblem(b)) - Number(hasProblem(a)));
}

export function statusHeader(t: Translator): string[] {
  return [t("bulk.column.sitemap"), t("sitemaps.column.result")];
}

/** Says why a walk did not read every sitemap, if it did not. */
export function incompleteText(t: Translator, { limit, read, known }: WalkProgress): string | undefined {
  const cause = limit ? errorText(t, limit) : read < known && t("sitemaps.cancelled");
  return cause ? `${cause} ${t("sitemaps.incomplete")}` : undefined;
}

function outcomeText(t: Translator, outcome: Outcome): string {
  switch (outcome.code) {
    case "read":
      return t(outcome.kind === "index" ? "sitemaps.index" : "bulk.urlCount", { count: outcome.count });
    case "status":
      return t("sitemaps.unreachable", { status: outcome.status });
    case "failed":
      return failureText(t, outcome.cause);
    case "unreadable":
      return errorText(t, outcome.error);
    default:
      return t(`sitemaps.${outcome.code}`);
  }
}
