import { spellHidden } from "../../ui/hidden-characters";
import type { CodeBlock, FindingText, ReportDocument, ReportTable } from "./section";

/** Keeps text from becoming markup, a link, a new block or another cell, and from reordering a line. */
function escaped(text: string): string {
  return spellHidden(text)
    .toWellFormed()
    .replace(/[\t\n\r]+/g, " ")
    .trim()
    .replace(/[\\`*_[\]<>|~&#$@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi, "\\$&");
}

function table({ caption, header, rows }: ReportTable): string[] {
  const row = (cells: string[]): string => `| ${cells.map(escaped).join(" | ")} |`;
  const lines = [row(header), `|${" --- |".repeat(header.length)}`, ...rows.map(row)];
  return [`### ${escaped(caption)}`, lines.join("\n")];
}

/** Backticks that the text cannot end early. */
function fenceFor(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), least));
}

function inlineCode(text: string): string {
  const shown = spellHidden(text)
    .toWellFormed()
    .replace(/[\t\n\r]+/g, " ");
  const [fence, space] = [fenceFor(shown, 1), shown.includes("`") ? " " : ""];
  return fence + space + shown + space + fence;
}

function code({ caption, lines }: CodeBlock): string[] {
  const text = spellHidden(lines.join("\n")).toWellFormed();
  const fence = fenceFor(text, 3);
  return [escaped(caption), `${fence}\n${text}\n${fence}`];
}

function finding(it: FindingText, at: number, labels: ReportDocument["labels"]): string[] {
  const words = (...parts: string[]): string => parts.filter(Boolean).join(" ");
  const place = it.line?.place ? `(${escaped(words(it.line.place, it.line.more))})` : "";
  const line = it.line?.text ?? "";
  const cost = words(escaped(it.cost), it.examples.map(inlineCode).join(", "));
  return [
    `## ${at + 1}. ${escaped(it.label)}: ${words(escaped(it.title), line ? "" : place)}`,
    escaped(it.detail),
    line && `**${escaped(labels.line)}** ${inlineCode(line)} ${place}`,
    cost && `**${escaped(labels.cost)}** ${cost}`,
    `**${escaped(labels.action)}** ${escaped(it.action)}`,
    ...it.code.flatMap(code),
  ];
}

function firstPage({ title, made, note, lead, labels }: ReportDocument): string[] {
  const { draft, delivery } = lead;
  return [
    `# ${escaped(title)}`,
    escaped(made),
    `**${escaped(lead.title)}**`,
    escaped(lead.covers),
    escaped(lead.outcome),
    (note.match(/[^\r\n]+/g) ?? []).map((line) => `> ${escaped(line)}`).join("\n>\n"),
    ...(draft ? [`## ${escaped(draft.title)}`, escaped(draft.text), ...draft.code.flatMap(code)] : []),
    ...lead.findings.flatMap((it, at) => finding(it, at, labels)),
    ...lead.remarks.map(escaped),
    ...(delivery
      ? [
          `## ${escaped(delivery.title)}`,
          delivery.steps.map((step, at) => `${at + 1}. ${escaped(step)}`).join("\n"),
          ...delivery.cautions.map(escaped),
        ]
      : []),
  ];
}

export function toMarkdown(report: ReportDocument): string {
  const { lead, labels, sections } = report;
  const appendix = [
    ...(lead.files.length > 0 ? [`## ${escaped(labels.lines)}`, ...lead.files.flatMap(code)] : []),
    ...sections.flatMap((section) => [
      `## ${escaped(section.title)}`,
      ...section.paragraphs.map(escaped),
      ...section.tables.flatMap(table),
    ]),
  ];
  const heading = appendix.length > 0 ? `# ${escaped(labels.appendix)}` : "";
  return `${[...firstPage(report), heading, ...appendix].filter(Boolean).join("\n\n")}\n`;
}
