import pLimit from "p-limit";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { type Async, useAsync } from "../../async/use-async";
import type { KeyPages, SidePages } from "../../engine/core";
import type { ReadPages } from "../../engine/worker/pages";
import { PAGES_AT_ONCE, type PageFetching, PageRequests } from "../../pages/requests";
import type { Host } from "./host";
import { fetchedOf } from "./shared-project";
import { sideOrigins } from "./sides";
import type { CheckedCount } from "./site-memory";
import type { WorkspaceState } from "./use-workspace";

/** A list whose pages are checked. */
export interface CheckedList {
  test: number;
  crawler: string;
  count: number;
  isGo: boolean;
  checkAgain(): void;
}

export interface PagesState {
  /** Without the key pages while those are loading. */
  read: ReadPages;
  lists: CheckedList[];
  /** Those of the lists, or else those that were discarded. */
  checked: CheckedCount | undefined;
  /** Before a list makes way for another without the user choosing so. Its pages then count as discarded. */
  noteDisplaced(): void;
  leaveOutDiscarded(): void;
  /** Of the key pages. It has a progress only if there are any to request. */
  reading: Async<unknown, { done: number; total: number }>;
  /** Reads the home page and all key URLs. Absent where that cannot be done. */
  readAll: (() => void) | undefined;
  /** Goes on without them. */
  skip(): void;
  /** Lets a tab's list count. Another object says that its pages have changed. */
  shareList(tab: string, list: CheckedList | undefined): void;
}

type KeyPagesRead = Pick<ReadPages, "keyPages" | "files" | "unshared">;

export function pageFetching({ fetch, fetchPage, loginOrigins }: Host): PageFetching | undefined {
  return fetchPage && loginOrigins && { fetch, fetchPage, loginOrigins };
}

/** Reads the home page and the key URLs whenever the sites' files are fetched, if the core's plan has any. */
export function useReadPages(
  { host, engine, session, project, site }: WorkspaceState,
  beforeReload: CheckedCount | undefined,
): PagesState {
  const { answers } = session;
  const { expected, shared } = session.project;
  const [old, next] = sideOrigins(session.project, answers);
  const [readsAll, setReadsAll] = useState(false);
  const [skippedAt, setSkippedAt] = useState<object>();
  const [listsByTab, setLists] = useState<Record<string, CheckedList | undefined>>({});
  const sitesKey = JSON.stringify([old, next]);
  const unread = useMemo(
    () => ({
      keyPages: { old: { origins: old, trails: [] }, new: { origins: next, trails: [] } },
      files: [],
    }),
    [sitesKey],
  );
  // A link shows what its sender saw, until the user fetches its files.
  const fetching = shared?.answers || next.length === 0 ? undefined : pageFetching(host);
  const requests = useMemo(
    () => fetching && new PageRequests(engine.pages, fetching, "Googlebot"),
    [engine.workerId, answers, fetching !== undefined],
  );
  useEffect(() => () => requests?.close(), [requests]);
  const isSkipped = skippedAt === answers;

  const reading = useAsync<KeyPagesRead, { done: number; total: number }>(
    async (signal, reportProgress) => {
      if (shared?.pages) return { ...shared.pages, files: shared.pages.files.map(fetchedOf) };
      if (!requests || isSkipped) return unread;
      const plan: KeyPages = await engine.planKeyPages(
        old,
        next,
        site.origins,
        project.expectations,
        readsAll,
      );
      const total = plan.old.trails.length + plan.new.trails.length;
      if (total === 0) return unread;
      let done = 0;
      reportProgress({ done, total });
      const complete = async ({ origins, trails }: SidePages): Promise<SidePages> => ({
        origins,
        trails: await pLimit(PAGES_AT_ONCE).map(trails, async (planned) => {
          const trail = await requests.complete(planned, signal);
          reportProgress({ done: ++done, total });
          return trail;
        }),
      });
      const [before, after] = await Promise.all([complete(plan.old), complete(plan.new)]);
      return { keyPages: { old: before, new: after }, files: [...requests.files] };
    },
    [requests, unread, site.origins.join(), project.expectations, readsAll, isSkipped, shared?.pages],
  );

  const keyPages: KeyPagesRead = reading.status === "ready" ? reading.value : unread;
  const lists = useMemo(() => Object.values(listsByTab).filter((it) => it !== undefined), [listsByTab]);
  const [discarded, setDiscarded] = useState(beforeReload);
  const discardedPages = lists.length === 0 && discarded?.sites === sitesKey ? discarded.count : 0;
  useEffect(() => void (discardedPages === 0 && setDiscarded(undefined)), [discardedPages]);
  const count = lists.reduce((sum, list) => sum + list.count, discardedPages);
  const checked = useMemo(() => (count > 0 ? { sites: sitesKey, count } : undefined), [sitesKey, count]);
  const read = useMemo(
    () => ({
      ...keyPages,
      unshared: (keyPages.unshared ?? 0) + discardedPages,
      lists: lists.map(({ test, crawler }) => ({ test, crawler })),
      expected: expected ?? [],
    }),
    [keyPages, lists, expected, discardedPages],
  );
  const shareList = useCallback<PagesState["shareList"]>(
    (tab, list) => setLists((last) => (last[tab] === list ? last : { ...last, [tab]: list })),
    [],
  );
  return useMemo(() => {
    const readAll = (): void => {
      setSkippedAt(undefined);
      setReadsAll(true);
    };
    return {
      read,
      lists,
      checked,
      noteDisplaced: () => setDiscarded(checked),
      leaveOutDiscarded: () => setDiscarded(undefined),
      reading,
      shareList,
      readAll: requests && readAll,
      skip: () => setSkippedAt(answers),
    };
  }, [read, reading, requests]);
}

/** An answer that rests on the key pages is not ready before they are, and fails with them. */
export function afterPages<T>({ reading }: PagesState, answer: Async<T>): Async<T> {
  if (reading.status === "failed") return reading;
  if (reading.status === "ready" || answer.status !== "ready") return answer;
  return { status: "loading", previous: answer.value, retry: answer.retry };
}
