import { useEffect, useRef, useState } from "preact/hooks";
import type { WalkProgress } from "../../../engine/workbench";
import type { HeldList } from "../../../engine/worker/lists";
import { useT } from "../../../i18n/context";
import type { Fetched } from "../../../net/fetched";
import { refusalText } from "../bulk/text";
import type { PanelProps } from "../tab";
import { inOrder } from "./in-order";

const SITEMAPS_AT_ONCE = 4;
/** Large sitemaps are often made on request. */
const DEADLINE_MS = 60_000;

export interface LoadedSitemaps {
  list: HeldList;
  progress: WalkProgress;
}

export interface Walking {
  walked: LoadedSitemaps | undefined;
  /** Absent when no walk is under way. */
  progress: WalkProgress | undefined;
  problem: string | undefined;
  setProblem(problem: string | undefined): void;
  /** Resolves to whether there is a new result. */
  start(urls: string[], files: File[]): Promise<boolean>;
  /** Keeps what has been read. */
  cancel(): void;
}

export function useWalk({ host, engine: { lists }, origin }: PanelProps): Walking {
  const t = useT();
  const [walked, setWalked] = useState<LoadedSitemaps>();
  const [progress, setProgress] = useState<WalkProgress>();
  const [problem, setProblem] = useState<string>();
  const latest = useRef<AbortController>();
  const disown = (): void => {
    latest.current?.abort();
    latest.current = undefined;
  };
  useEffect(() => disown, []);

  const fetchAll = async (id: number, signal: AbortSignal): Promise<void> => {
    const options = { limit: (await lists.limits()).sitemapBytes + 1, deadlineMs: DEADLINE_MS, signal };
    const next = async (): Promise<{ job: Promise<[number, Fetched]> } | undefined> => {
      const request = await lists.nextSitemap(id);
      return request && { job: host.fetch(request.url, options).then((fetched) => [request.id, fetched]) };
    };
    await inOrder(SITEMAPS_AT_ONCE, next, async ([sitemap, fetched]) => {
      const reached = await lists.sitemapFetched(id, sitemap, fetched);
      signal.throwIfAborted();
      setProgress(reached);
    });
  };

  const start = async (urls: string[], files: File[]): Promise<boolean> => {
    disown();
    const walk = new AbortController();
    latest.current = walk;
    setProblem(undefined);
    setProgress({ read: 0, known: urls.length + files.length, urls: 0, limit: undefined });
    const id = await lists.startWalk(urls, files);
    if (typeof id !== "number") {
      if (latest.current === walk) setProgress(undefined);
      setProblem(refusalText(t, id));
      return false;
    }
    await fetchAll(id, walk.signal).catch((error: unknown) => {
      if (!walk.signal.aborted) throw error;
    });
    const [list, progress] = (await lists.finishWalk(id, origin)) ?? [];
    if (latest.current === walk) setProgress(undefined);
    if (!list || !progress) return false;
    const kept = latest.current === walk && progress.read > 0;
    if (kept) setWalked({ list, progress });
    else lists.release(list.id);
    return kept;
  };
  return { walked, progress, problem, setProblem, start, cancel: () => latest.current?.abort() };
}
