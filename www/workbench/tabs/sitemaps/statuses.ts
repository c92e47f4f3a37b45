import type {
  BulkSummary,
  Conclusion,
  FlawCount,
  SitemapEntry,
  SitemapState,
  WalkProgress,
} from "../../../engine/core";
import type { Translator } from "../../../i18n/translator";
import { failureText } from "../../../i18n/verdict-text";
import { errorText } from "../bulk/text";

export interface SitemapStatus {
  name: string;
  /** What it holds, or why it was not read. */
  result: string;
  read: boolean;
  /** That of an answer without a sitemap. */
  status: number | undefined;
  conclusion: Conclusion | undefined;
  /** Messages that say that it is blocked, and what is wrong with it. */
  faults: string[];
}

export function hasProblem({ conclusion }: SitemapStatus): boolean {
  return conclusion !== "go";
}

/** Those with a problem come first. */
export function sitemapStatuses(
  t: Translator,
  sitemaps: SitemapEntry[],
  summary: BulkSummary,
): SitemapStatus[] {
  const all = sitemaps.map(({ name, state }, id): SitemapStatus => {
    const faults = (summary.sitemaps[id] ?? []).flatMap(({ after: { verdict, rule, line } }, at) =>
      verdict === "blocked"
        ? [t("sitemaps.blocked", { crawler: summary.crawlers[at]?.crawler ?? "", rule, line })]
        : [],
    );
    faults.push(...(summary.flaws[id] ?? []).map((flaw) => flawText(t, flaw)));
    return {
      name,
      result: stateText(t, state),
      read: state.code === "read",
      status: state.code === "status" ? state.status : undefined,
      conclusion: summary.sitemapConclusions[id],
      faults,
    };
  });
  return all.sort((a, b) => Number(hasProblem(b)) - Number(hasProblem(a)));
}

/** Names the first sitemap that has a problem, and counts the others. */
export function problemsText(t: Translator, statuses: SitemapStatus[]): string | undefined {
  const [first, ...others] = statuses.filter(hasProblem);
  if (!first) return undefined;
  const name = first.name.split("/").findLast(Boolean) ?? first.name;
  const reason = `${(first.faults[0] ?? first.result).replace(/\.$/, "")}.`;
  const { status } = first;
  const sentence = status ? t("sitemaps.answers", { name, status }) : t("bulk.refused", { name, reason });
  return others.length > 0 ? `${sentence} ${t("sitemaps.moreProblems", { count: others.length })}` : sentence;
}

export function statusHeader(t: Translator): string[] {
  return [t("bulk.column.sitemap"), t("sitemaps.column.result")];
}

/** Says why a walk did not read every sitemap, if it did not. */
export function incompleteText(t: Translator, { limit, read, known }: WalkProgress): string | undefined {
  const cause = limit ? errorText(t, limit) : read < known && t("sitemaps.cancelled");
  return cause ? `${cause} ${t("sitemaps.incomplete")}` : undefined;
}

export function repeatsText(t: Translator, { repeats }: WalkProgress): string | undefined {
  return repeats > 0 ? t("sitemaps.repeats", { count: repeats }) : undefined;
}

export function flawText(t: Translator, { flaw: code, count, line }: FlawCount): string {
  const flaw = t(`sitemaps.flaw.${code}`);
  return line === undefined ? flaw : t("sitemaps.flawAt", { flaw, count, line });
}

export function stateText(t: Translator, state: SitemapState): string {
  switch (state.code) {
    case "read":
      return t(state.kind === "index" ? "sitemaps.index" : "bulk.urlCount", { count: state.count });
    case "status":
      return t("sitemaps.unreachable", { status: state.status });
    case "failed":
      return failureText(t, state.cause);
    case "unreadable":
      return errorText(t, state.error);
    case "missing-colon":
      return t("sitemapFault.missing-colon");
    default:
      return t(`sitemaps.${state.code}`);
  }
}
