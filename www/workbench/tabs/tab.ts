import type { Engine } from "../../engine/use-engine";
import type { Host } from "../state/host";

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

/**
 * What the shell gives a tab. A panel stays mounted while another is shown. It is mounted afresh
 * for another site, and when the engine restarts.
 */
export interface PanelProps {
  host: Host;
  engine: Engine;
  /** The site that the live file and the draft belong to. Without one, they judge URLs of any host. */
  origin: string | undefined;
  crawler: string;
  /** Changes when the live file or the draft has, once typing pauses. The engine then holds both. */
  revision: number;
  /** Whether there is a live file, or an answer in its place, and the draft differs from it. */
  edited: boolean;
  /** Whether this tab is the one shown. Heavy work can wait for it. */
  active: boolean;
  /** Shows a line of the draft in the editor. */
  revealLine(line: number): void;
  /** Says how to make this tab's part of the report, when one is asked for. `undefined` withdraws it. */
  contribute(section: (() => ReportSection | Promise<ReportSection>) | undefined): void;
}
