import type { Conclusion, Source } from "../../engine/core";

/** The report, already in the user's language. All of it is plain text: each form escapes it. */
export interface ReportDocument {
  title: string;
  made: string;
  agency: string;
  /** A PNG, as a data URL. */
  logo: string | undefined;
  note: string;
  lead: LeadText;
  labels: Record<"line" | "cost" | "action" | "appendix" | "lines" | "inAppendix", string>;
  sections: ReportSection[];
}

/** What the report and the workbench open with. */
export interface LeadText {
  conclusion: Conclusion;
  title: string;
  covers: string;
  /** What is achieved already, or by the change, such as an AI goal. */
  outcome: string;
  findings: FindingText[];
  /** Such as how many more findings there are. */
  remarks: string[];
  /** What puts the draft in force. */
  draft: { title: string; text: string; code: CodeBlock[] } | undefined;
  /** Where the lines go. */
  delivery: { title: string; steps: string[]; cautions: string[] } | undefined;
  /** Whole files, which are too long for the first page. */
  files: CodeBlock[];
}

export interface FindingText {
  level: Conclusion;
  label: string;
  title: string;
  /** What follows from it. */
  detail: string;
  /** `text` is empty if the title has it, and `number` is absent unless the line is the draft's. */
  line: { text: string; place: string; more: string; number: number | undefined } | undefined;
  cost: string;
  /** URLs, or else rules. */
  examples: string[];
  action: string;
  code: CodeBlock[];
  source: Source;
}

export interface CodeBlock {
  caption: string;
  lines: string[];
  isRemoved?: boolean;
}

/** A part of the appendix. */
export interface ReportSection {
  title: string;
  paragraphs: string[];
  tables: ReportTable[];
}

export interface ReportTable {
  /** What it holds. */
  caption: string;
  header: string[];
  /** A cell may have several lines. */
  rows: string[][];
  /** Makes it a small grid, in which these cells stand out. */
  marked?: boolean[][];
}
