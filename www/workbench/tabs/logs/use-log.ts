import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Async, useAsync } from "../../../async/use-async";
import type { CrawlerAddresses, LogFields, LogSummary, Savings } from "../../../engine/core";
import type { StartedLog } from "../../../engine/worker/logs";
import { useSiteOrigins } from "../../state/site-origins";
import type { TabModel, TabProps } from "../tab";
import { rememberedFields } from "./remembered-fields";

/** The files, and how they are read. Any change reads them again. */
export interface LogSource {
  files: File[];
  /** In place of the site's own. */
  host?: string;
  since?: string;
  addresses: CrawlerAddresses[];
  fields: LogFields[];
}

export interface ReadLog extends StartedLog {
  source: LogSource;
  summary: LogSummary;
  /** The draft when it was read. */
  draft: string;
  /** Stands for the file and the hosts that it was judged by. */
  basis: object;
}

export interface JudgedLog extends ReadLog {
  /** Absent while the draft is the file that judged the log. */
  savings: Savings | undefined;
  /** The file in force has changed since, and the user cancelled the new reading. */
  isStale: boolean;
}

/** The answer is `undefined` while there is no log. */
export interface LogModel extends TabModel<JudgedLog | undefined> {
  source: LogSource | undefined;
  setSource(source: LogSource): void;
  open(files: File[]): void;
  /** Goes back to the log that was read before, if there is one. */
  cancel(): void;
  /** Its progress runs from 0 to 1. */
  reading: Async<ReadLog | undefined, number>;
}

export function useLog(tab: TabProps): LogModel {
  const { engine, files, project, liveFile, handed, active, reporting } = tab;
  const [source, setSource] = useState<LogSource>();
  const siteOrigins = useSiteOrigins(project.origin, liveFile);
  const open = (files: File[]): void =>
    // The lists of addresses, the date and the fields are about the site, so they hold for its next log too.
    setSource((last) => ({ addresses: [], fields: rememberedFields(), ...last, host: undefined, files }));
  useEffect(() => void (handed?.tab === "logs" && open(handed.files)), [handed]);

  // A failure is only logged: no answer depends on it, and a crashed worker holds nothing to free.
  const release = (id: number): void => void engine.releaseLog(id).catch(console.warn);
  // The worker holds the last log until the next is read whole. A new worker holds none.
  const held = useMemo((): { log?: ReadLog } => ({}), [engine]);
  useEffect(() => () => held.log && release(held.log.id), [held]);
  const basis = useMemo(() => ({}), [siteOrigins, files.before, engine]);
  const [cancelled, setCancelled] = useState<{ basis: object }>();
  const cancel = (): void => {
    setSource(held.log?.source);
    setCancelled({ basis });
  };

  const reading = useAsync<ReadLog | undefined, number>(
    async (signal, reportProgress) => {
      if (!source) return undefined;
      if (cancelled?.basis === basis && held.log?.source === source) return held.log;
      const { host, since, addresses, fields } = source;
      const hosts = host ? [host] : siteOrigins;
      const started = await files.ask.startLog(source.files, {
        hosts,
        areHostsChosen: !!host,
        since,
        addresses,
        fields,
      });
      const size = source.files.reduce((sum, file) => sum + file.size, 0);
      try {
        for (;;) {
          signal.throwIfAborted();
          const step = await engine.stepLog(started.id);
          signal.throwIfAborted();
          if (typeof step === "number") {
            reportProgress(step / Math.max(size, 1));
            continue;
          }
          if (held.log) release(held.log.id);
          held.log = { ...started, source, summary: step, draft: files.draft, basis };
          return held.log;
        }
      } catch (error) {
        release(started.id);
        throw error;
      }
    },
    [source, basis, cancelled],
  );

  const log = reading.status === "ready" ? reading.value : undefined;
  const isStale = log?.basis !== basis;
  useLayoutEffect(() => {
    if (!log) return;
    tab.shareEvidence({ log: { id: log.id, isStale } });
    return () => tab.shareEvidence({ log: undefined });
  }, [log, isStale]);
  // With many URLs the estimate keeps the worker busy, so it waits until it is shown.
  const isShown = active || reporting;
  const judging = useAsync(async () => {
    if (!log) return undefined;
    const savings = isShown ? await files.ask.logSavings(log.id) : undefined;
    const isEdited = log.isJudgedByDraft ? files.draft !== log.draft : files.edited;
    return { ...log, savings: isEdited ? savings : undefined, isStale };
  }, [log, files, isShown]);

  const unfinished =
    reading.status === "failed" ? reading : { status: "loading" as const, retry: reading.retry };
  return {
    answer: reading.status === "ready" ? judging : unfinished,
    source,
    setSource,
    open,
    cancel,
    reading,
  };
}
