import type { Fetched } from "../../engine/fetched";
import type { PageFetching } from "../../pages/requests";
import type { Records } from "../../record/database";

export interface FetchOptions {
  /** The body is cut after this many bytes. */
  limit: number;
  signal?: AbortSignal;
  /** For the whole request, body included. `DEADLINE_MS` unless given. */
  deadlineMs?: number;
}

/** What differs between the extension and the static site. */
export interface Host {
  /** A failure is reported in `facts`. It rejects only when `signal` aborts. */
  fetch(url: string, options: FetchOptions): Promise<Fetched>;
  /** Where any site's pages can be read. */
  fetchPage?: PageFetching["fetchPage"];
  /** Those for which the user has chosen their login. */
  loginOrigins?(): Promise<string[]>;
  records: Records;
  /** Where the user can allow what the browser withheld. Call it straight from a click. */
  requestAccess?(): Promise<boolean>;
  /** Where requests to chosen origins can carry the user's login. */
  setLoginUse?(origins: string[], isUsed: boolean): Promise<void>;
  /** When this file was first seen in place of another, where a history is kept. */
  changedAt?(file: Fetched): Promise<number | undefined>;
  /** The URLs that the workbench was opened with, one a line. Only the first call gets them. */
  takeList?(): string | undefined;
  /** On the site, most fetches fail for want of CORS headers, so it leads with paste and drop. */
  kind: "extension" | "site";
}
