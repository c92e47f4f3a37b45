import type { Conclusion, Level, ReportSubject } from "../../engine/core";

/** The report, already in the user's language. All of it is plain text: each form escapes it. */
export interface ReportDocument {
  title: string;
  intro: string[];
  verdict: { conclusion: Conclusion; text: string };
  /** The gravest first. */
  points: (ReportPoint & { label: string })[];
  sections: ReportSection[];
}

export interface ReportSection {
  title: string;
  subject: ReportSubject;
  /** Those of its analyses, from which the core draws the report's own. */
  conclusions: Conclusion[];
  /** They rest on pages too, and not just on robots.txt. */
  hasPages?: boolean;
  /** For the top of the report, if its conclusion is the report's. */
  verdictText?: string;
  /** The little of it that goes at the top of the report. */
  points: ReportPoint[];
  paragraphs: string[];
  tables: ReportTable[];
}

export interface ReportPoint {
  level: Level | Conclusion;
  text: string;
}

export interface ReportTable {
  /** What it holds. */
  caption: string;
  header: string[];
  /** A cell may have several lines. */
  rows: string[][];
}
