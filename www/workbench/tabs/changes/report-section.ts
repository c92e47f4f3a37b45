import type { Finding } from "../../../engine/core";
import type { Translator } from "../../../i18n/translator";
import { findingText, listedText, placeText, reviewTitle } from "../../../review/text";
import type { ReportPoint, ReportSection } from "../../report/section";
import { cappedTable } from "../../report/tables";
import type { Changes } from "./use-changes";

const MAX_POINTS = 8;

export function changesSection(t: Translator, { review, lines }: Changes): ReportSection {
  const { conclusion, findings, unlisted, existing } = review;
  const grave = findings.filter(({ level, expectable }) => level !== "info" || expectable);
  const paragraphs = [
    findings.length === 0 && t("changes.none"),
    review.keyUrls + review.listedUrls > 0 &&
      t("review.judged", { keys: review.keyUrls, urls: review.listedUrls }),
    review.pagesRead > 0 && `${t("review.pagesRead", { count: review.pagesRead })} ${t("pages.asServed")}`,
    lines === "too-many" && t("compare.lines.tooMany"),
  ].filter((text) => text !== false);
  const header = [t("report.level"), t("report.effect"), t("report.cause"), t("report.examples")];
  const rows = (all: Finding[]): string[][] => all.map((finding) => cells(t, finding));
  const edits = (lines === "too-many" ? [] : lines).map(({ added, line, text }) => [
    t(added ? "compare.added" : "compare.removed"),
    String(line),
    text,
  ]);
  const points = [
    ...grave.slice(0, MAX_POINTS).map((finding) => pointOf(t, finding)),
    ...existing.slice(0, 1).map((finding) => pointOf(t, finding, `${t("review.existing")}: `)),
  ];
  return {
    title: t("workbench.tab.changes"),
    subject: "change",
    conclusions: [conclusion],
    hasPages: review.pagesRead > 0,
    verdictText: reviewTitle(t, review),
    points,
    paragraphs,
    tables: [
      ...cappedTable(t, t("report.findings"), header, rows(findings), findings.length + unlisted),
      ...cappedTable(t, t("review.existing"), header, rows(existing)),
      ...cappedTable(t, t("compare.lines"), [t("report.change"), t("report.line"), t("report.text")], edits),
    ],
  };
}

/** There is no review to go by, as when the tab has failed. */
export function outdatedSection(t: Translator): ReportSection {
  const paragraphs = [t("compare.outdated.hint")];
  return {
    title: t("workbench.tab.changes"),
    subject: "change",
    conclusions: ["unknown"],
    points: [],
    paragraphs,
    tables: [],
  };
}

function effectText(t: Translator, finding: Finding): string {
  return [findingText(t, finding), ...(finding.listed ? [listedText(t, finding.listed)] : [])].join(" ");
}

function pointOf(t: Translator, finding: Finding, lead = ""): ReportPoint {
  const [url] = finding.examples;
  const example = url === undefined ? "" : ` ${t("review.examples", { urls: url })}`;
  const cause = finding.line ? ` ${finding.line.text} (${placeText(t, finding.line)}).` : "";
  return { level: finding.level, text: lead + effectText(t, finding) + cause + example };
}

function cells(t: Translator, finding: Finding): string[] {
  const { level, line, examples } = finding;
  const cause = line ? `${line.text}\n(${placeText(t, line)})` : "";
  return [t(`level.${level}`), effectText(t, finding), cause, examples.join("\n")];
}
