import type {
  Amount,
  CrawlerTraffic,
  Identities,
  LogNote,
  LogSummary,
  Period,
  Savings,
  StatusCount,
  Violation,
} from "../../../engine/core";
import { dayOf } from "../../../engine/today";
import { dayText } from "../../../i18n/date";
import type { Translator } from "../../../i18n/translator";

export function answerText(t: Translator, { answer, refusal }: LogSummary): string {
  return refusal ? t(`log.refusal.${refusal.code}`) : t(`log.answer.${answer.code}`, { ...answer });
}

export function noteText(t: Translator, note: LogNote): string {
  return t(`log.note.${note.code}`, { ...note });
}

export function totalsLines(t: Translator, summary: LogSummary): string[] {
  const { amount, crawlerRequests, period } = summary;
  const totals = t("log.totals", { all: amountText(t, amount), known: crawlerRequests });
  return [totals, period && periodText(t, period), countedText(t, summary)].filter(
    (it): it is string => !!it,
  );
}

/** Nothing where every line was read. */
export function lineCounts(t: Translator, { lines }: LogSummary): string[] {
  return lines.skipped + lines.unread > 0 ? [t("log.lines", { ...lines })] : [];
}

export function bytesText(t: Translator, size: number): string {
  if (size < 10 * 2 ** 10) return t("size.bytes", { size });
  if (size < 10 * 2 ** 20) return t("size.kibibytes", { size: Math.round(size / 2 ** 10) });
  return t("size.mebibytes", { size: Math.round(size / 2 ** 20) });
}

export function amountText(t: Translator, { requests, bytes }: Amount): string {
  return `${t("log.requestCount", { count: requests })}, ${bytesText(t, bytes)}`;
}

function periodText(t: Translator, { first, last }: Period): string {
  const text = (seconds: number): string =>
    new Date(seconds * 1000).toLocaleString(t.language, {
      dateStyle: "medium",
      timeStyle: "short",
      timeZone: "UTC",
    });
  return t("log.period", { first: text(first), last: text(last) });
}

/** A User-Agent can be faked, so the name is a claim unless all requests are from the operator. */
export function claimText(t: Translator, crawler: string, identities: Identities | undefined): string {
  return identities?.outside === 0 && identities.uncheckable === 0 ? crawler : t("log.claims", { crawler });
}

export function statusText(t: Translator, { status, requests }: StatusCount): string {
  return t(status ? "log.status" : "log.noStatus", { status, count: requests }).replaceAll(" ", "\u00A0");
}

export function statusesText(t: Translator, all: StatusCount[]): string {
  return all.map((it) => statusText(t, it)).join(" · ");
}

export function identitiesText(t: Translator, identities: Identities): string {
  return t("log.identities", { ...identities });
}

/** What there is to say beside a crawler's figures and statuses. */
export function crawlerFacts(t: Translator, crawler: CrawlerTraffic, savings: Savings | undefined): string[] {
  const { name, robotsTxt, identities, countedFrom } = crawler;
  const saved = savings?.crawlers.find((it) => it.name === name)?.amount;
  return [
    robotsTxt.length > 0
      ? t("log.robotsTxt", { statuses: statusesText(t, robotsTxt) })
      : t("log.robotsTxt.unfetched"),
    ...(identities ? [identitiesText(t, identities)] : []),
    ...(identities?.outside ? [t("log.outsideLeftOut")] : []),
    ...(countedFrom ? [t("log.since.later", { date: dayText(t, dayOf(countedFrom * 1000)) })] : []),
    ...(saved ? [t("log.saves", { amount: amountText(t, saved) })] : []),
  ];
}

export function violationFacts(t: Translator, { period, refused, identities }: Violation): string[] {
  return [
    ...(period ? [periodText(t, period)] : []),
    ...(refused > 0 ? [t("log.refused", { count: refused })] : []),
    ...(identities ? [identitiesText(t, identities)] : []),
  ];
}

export function savingsText(t: Translator, { total, leftOut }: Savings): string {
  if (total.requests + leftOut === 0) return t("log.savings.none");
  const estimate = t("log.savings", { amount: amountText(t, total) });
  return leftOut > 0 ? `${estimate} ${t("log.savings.leftOut", { count: leftOut })}` : estimate;
}

/** Those of crawlers that promise to obey, and those of the others, each with its heading. */
export function violationGroups(t: Translator, { violations }: LogSummary): [string, Violation[]][] {
  const groups: [string, Violation[]][] = [
    [t("log.violations.promised"), violations.filter((it) => it.promises)],
    [t("log.violations.unpromised"), violations.filter((it) => !it.promises)],
  ];
  return groups.filter(([, members]) => members.length > 0);
}

function countedText(t: Translator, { countedFrom, violations }: LogSummary): string {
  if (countedFrom === undefined) return violations.length > 0 ? t("log.since.ask") : "";
  return t("log.since.counted", { date: dayText(t, dayOf(countedFrom * 1000)) });
}
