/** Recent robots.txt results, in session storage: it outlives the background, but never reaches the disk. */

import type { Fetched } from "../../www/net/fetched";
import type { Wire } from "../messaging/wire";

const MAX_AGE_MS = 5 * 60_000;
/** Of the session's 10 MB, which other features share. */
const MAX_SIZE = 5_000_000;
const ENTRY_OVERHEAD = 1_000;

const INDEX = "robots.v1";
const keyOf = (url: string): string => `${INDEX}:${url}`;

/** Lets eviction decide without reading the files. Newest first. */
type Index = { key: string; fetchedAt: number; size: number }[];

function isRecent({ fetchedAt }: { fetchedAt: number }): boolean {
  const age = Date.now() - fetchedAt;
  return age >= 0 && age < MAX_AGE_MS;
}

async function read<T>(key: string): Promise<T | undefined> {
  return (await chrome.storage.session.get<Record<string, T>>(key))[key];
}

let writes: Promise<void> = Promise.resolve();

export async function cached(url: string): Promise<Wire<Fetched> | undefined> {
  await writes;
  const entry = await read<Wire<Fetched>>(keyOf(url)).catch(() => undefined);
  return entry && isRecent(entry) ? entry : undefined;
}

/** Replaces what is known of the result's site. A failed fetch is not kept, so the next check retries. */
export function remember(result: Wire<Fetched>): void {
  writes = writes
    .then(() => write(result, MAX_SIZE))
    // Others have filled the storage: give up the rest of ours, and failing that this one too.
    .catch(() => write(result, 0))
    .catch(() => undefined);
}

async function write(result: Wire<Fetched>, roomForOthers: number): Promise<void> {
  const key = keyOf(result.url);
  const size = result.body.length + ENTRY_OVERHEAD;
  const others = ((await read<Index>(INDEX)) ?? []).filter((entry) => entry.key !== key);
  let used = size;
  const kept = others.filter(isRecent).filter((entry) => {
    used += entry.size;
    return used <= roomForOthers;
  });
  const evicted = others.filter((entry) => !kept.includes(entry)).map((entry) => entry.key);
  await chrome.storage.session.remove([key, ...evicted]);
  const added = { [key]: result, [INDEX]: [{ key, fetchedAt: result.fetchedAt, size }, ...kept] };
  await chrome.storage.session.set(result.facts.failure ? { [INDEX]: kept } : added);
}
