import {
  type AiChoices,
  type BulkOptions,
  type LeadAnswer,
  LeadContext,
  type PageContext,
  type SiteContext,
  type Source,
} from "../core";
import type { HeldTests } from "./lists";
import type { HeldLogs } from "./logs";

/** What the tabs hold that a review does not need. Lists and logs are known by id. */
export interface LeadEvidence {
  sitemaps?: { test: number; options: BulkOptions; isCutShort: boolean };
  log?: { id: number; isStale: boolean };
  goal?: AiChoices;
  /** Why the list that this browser tab had is not there. */
  missingList?: "loading" | "lost";
}

export interface LeadRequest extends LeadEvidence {
  failed: Source[];
  /** The draft could not be fetched again. */
  isOutdated: boolean;
  isDraftBehind: boolean;
}

export function leadOf(
  tests: HeldTests,
  logs: HeldLogs,
  { sitemaps, log, goal = {}, failed, isOutdated, isDraftBehind }: LeadRequest,
  contexts: () => [SiteContext, PageContext],
): LeadAnswer {
  // Looked up first, so that nothing is left unfreed if one of them is gone.
  const [walked, read] = [sitemaps && tests.held(sitemaps.test), log && logs.held(log.id)];
  const given = contexts();
  const unfinished: Source[] = [];
  if (isOutdated) unfinished.push("changes");
  if (sitemaps?.isCutShort) unfinished.push("sitemaps");
  if (log?.isStale) unfinished.push("logs");
  const context = new LeadContext({ goal, failed, unfinished, isDraftBehind });
  if (walked && sitemaps) context.setSitemaps(walked, sitemaps.options);
  if (read) context.setLog(read);
  return context.lead(...given);
}
