/** Part of the report, already in the user's language. All of it is plain text: the report escapes it. */
export interface ReportSection {
  title: string;
  paragraphs: string[];
  tables: ReportTable[];
}

export interface ReportTable {
  caption?: string;
  header: string[];
  rows: string[][];
}
