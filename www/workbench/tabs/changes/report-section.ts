import type { Finding } from "../../../engine/core";
import type { Translator } from "../../../i18n/translator";
import { findingText, listedText, placeText } from "../../../review/text";
import type { ReportSection } from "../../report/section";
import { cappedTable } from "../../report/tables";
import type { Changes } from "./use-changes";

export function changesSection(t: Translator, { review, lines }: Changes): ReportSection {
  const { findings, unlisted, existing } = review;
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
  return {
    title: t("workbench.tab.changes"),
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
  return { title: t("workbench.tab.changes"), paragraphs: [t("compare.outdated.hint")], tables: [] };
}

function effectText(t: Translator, finding: Finding): string {
  return [findingText(t, finding), ...(finding.listed ? [listedText(t, finding.listed)] : [])].join(" ");
}

function cells(t: Translator, finding: Finding): string[] {
  const { level, line, examples, isExampleInvented } = finding;
  const cause = line ? `${line.text}\n(${placeText(t, line)})` : "";
  // A client would take an invented path for one of the site's. The rule beside it says as much.
  return [t(`level.${level}`), effectText(t, finding), cause, isExampleInvented ? "" : examples.join("\n")];
}
