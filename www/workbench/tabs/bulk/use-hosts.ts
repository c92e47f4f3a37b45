import { useEffect, useState } from "preact/hooks";
import type { HeldList } from "../../../engine/worker/lists";
import { ROBOTS_READ_LIMIT } from "../../../net/fetched";
import { webUrl } from "../../../net/web-url";
import type { PanelProps } from "../tab";

const HOSTS_AT_ONCE = 8;

export interface HostFetching {
  /** Absent when nothing is being fetched. */
  progress: { done: number; total: number } | undefined;
  /** Changes when fetching ends, so that the list is judged again. */
  round: number;
  cancel(): void;
  /** Asks every host again. */
  retry(): void;
}

/** Fetches the robots.txt of each other host of a list. */
export function useHosts({ host, engine, origin }: PanelProps, list: HeldList): HostFetching {
  const named = list.hosts.filter((other) => other.origin);
  const [attempt, setAttempt] = useState(() => new AbortController());
  const [done, setDone] = useState<number | undefined>(named.length > 0 ? 0 : undefined);
  const [round, setRound] = useState(0);

  useEffect(() => {
    if (named.length === 0) return;
    const { signal } = attempt;
    const queue = named.values();
    const fetchNext = async (): Promise<void> => {
      for (const other of queue) {
        const url = `${other.origin}/robots.txt`;
        // Only a browser's parser knows that `bücher.example` is `xn--bcher-kva.example`.
        const isOwn = webUrl(url)?.origin === origin;
        const fetched = isOwn ? undefined : await host.fetch(url, { limit: ROBOTS_READ_LIMIT, signal });
        await engine.lists.settleHost(list.id, other.id, fetched);
        setDone((last) => (last ?? 0) + 1);
      }
    };
    setDone(0);
    Promise.allSettled(Array.from({ length: HOSTS_AT_ONCE }, fetchNext)).then(() => {
      setDone(undefined);
      setRound((last) => last + 1);
    });
    return () => attempt.abort();
  }, [attempt]);

  return {
    progress: done === undefined ? undefined : { done, total: named.length },
    round,
    cancel: () => attempt.abort(),
    retry: () => setAttempt(new AbortController()),
  };
}
