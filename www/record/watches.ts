/** The watched sites. Each origin is watched by itself, so that a redirect that breaks is seen. */

import type { ChangeHead, Kept, WatchState } from "../engine/core";
import type { FileKey, Reading, Schedule, StoredFile, Writing } from "./database";
import { entryOf, type Watch, type WatchedChange } from "./site";
import { allSites, changeSite } from "./sites";

export const MAX_SITES = 500;
/** In minutes. */
export const INTERVALS = [15, 60, 360, 720];

export interface WatchedSite extends Watch {
  origin: string;
}

/** Without a time, the last file that was seen. */
export const watchedFileKey = (origin: string, replacedAt = 0): FileKey => ["watch", origin, replacedAt];

export async function readSchedule(transaction: Reading): Promise<Schedule> {
  const stored = (await transaction.objectStore("settings").get("schedule")) as Schedule | undefined;
  return stored ?? { everyMinutes: 60, askedAt: 0 };
}

export async function changeSchedule(transaction: Writing, edit: Partial<Schedule>): Promise<void> {
  await transaction
    .objectStore("settings")
    .put({ ...(await readSchedule(transaction)), ...edit }, "schedule");
}

/** Whether it waits for its first check, or for one that the user asked for. A time ahead is a wrong clock's. */
export function isAskedFor({ state, askedAt = 0 }: Watch, schedule: Schedule): boolean {
  return [1, askedAt, schedule.askedAt].some((time) => state.triedAt < time && time <= Date.now());
}

export async function readWatched(transaction: Reading): Promise<WatchedSite[]> {
  const entries = (await allSites(transaction)).flatMap((site) => site.entries);
  return entries.flatMap(({ origin, watch }) => (watch ? [{ ...watch, origin }] : []));
}

export function readWatchedFile(
  transaction: Reading,
  origin: string,
  replacedAt?: number,
): Promise<StoredFile | undefined> {
  return transaction.objectStore("files").get(watchedFileKey(origin, replacedAt));
}

/** Resolves to `false`, and changes nothing, if the origin is watched already. */
export function startWatch(transaction: Writing, origin: string, watch: Watch): Promise<boolean> {
  return changeSite(transaction, [origin], (site) => {
    const entry = entryOf(site, origin);
    entry.watch ??= watch;
    return entry.watch === watch;
  });
}

export type NewSite = Omit<WatchedSite, "state" | "changes">;

/** Adds none, and resolves to `false`, if that would make too many. A site that is watched takes the choices. */
export async function addWatched(
  transaction: Writing,
  sites: NewSite[],
  state: WatchState,
): Promise<boolean> {
  const all = [...(await readWatched(transaction)), ...sites];
  if (new Set(all.map(({ origin }) => origin)).size > MAX_SITES) return false;
  for (const { origin, isSchemeGuessed, ...choices } of sites) {
    await startWatch(transaction, origin, { state, changes: [], isSchemeGuessed });
    await changeWatch(transaction, origin, choices);
  }
  return true;
}

export function changeWatch(transaction: Writing, origin: string, edit: Partial<Watch>): Promise<void> {
  return changeSite(transaction, [origin], (site) => {
    const entry = entryOf(site, origin);
    entry.watch &&= { ...entry.watch, ...edit };
  });
}

/** For a site that has never answered. Resolves to `false` if it is no longer watched, or `to` is already. */
export async function moveWatch(transaction: Writing, from: string, to: string): Promise<boolean> {
  const watch = await changeSite(transaction, [from], (site) => entryOf(site, from).watch);
  await removeWatched(transaction, from);
  return watch !== undefined && startWatch(transaction, to, { ...watch, isSchemeGuessed: undefined });
}

/** For an origin that `from` has stopped redirecting to. It goes on from the state and the file that were really its own. */
export async function branchWatch(transaction: Writing, from: WatchedSite, to: string): Promise<void> {
  const { origin, label, state } = from;
  const file = await readWatchedFile(transaction, origin);
  if (file && (await startWatch(transaction, to, { label, state, changes: [], askedAt: Date.now() }))) {
    await transaction.objectStore("files").put(file, watchedFileKey(to));
  }
}

export function removeWatched(transaction: Writing, origin: string): Promise<void> {
  return changeSite(transaction, [origin], async (site) => {
    entryOf(site, origin).watch = undefined;
    const files = IDBKeyRange.bound(watchedFileKey(origin), watchedFileKey(origin, Number.POSITIVE_INFINITY));
    await transaction.objectStore("files").delete(files);
  });
}

export interface CheckResult {
  state: WatchState;
  news: Omit<WatchedChange, "hasEarlierFile"> | undefined;
  /** Present if it takes the place of the last file. */
  file: StoredFile | undefined;
}

/** `keptOf` is the core's. Resolves to `false` if the site is no longer watched. */
export function saveCheck(
  transaction: Writing,
  origin: string,
  { state, news, file }: CheckResult,
  keptOf: (changes: ChangeHead[]) => Kept[],
): Promise<boolean> {
  return changeSite(transaction, [origin], async (site) => {
    const { watch } = entryOf(site, origin);
    if (!watch) return false;
    const files = transaction.objectStore("files");
    watch.state = state;
    if (state.checkedAt !== undefined) watch.isSchemeGuessed = undefined;
    if (news) {
      const replaced = file && (await files.get(watchedFileKey(origin)));
      const earlier = replaced?.body?.length ? replaced : undefined;
      if (earlier) await files.put(earlier, watchedFileKey(origin, news.at));
      const changes = [{ ...news, hasEarlierFile: earlier !== undefined }, ...watch.changes];
      const kept = keptOf(changes.map(headOf));
      for (const change of changes.filter((it, at) => it.hasEarlierFile && kept[at] !== "whole")) {
        change.hasEarlierFile = false;
        await files.delete(watchedFileKey(origin, change.at));
      }
      watch.changes = changes.filter((_, at) => kept[at] !== "nothing");
    }
    if (file) await files.put(file, watchedFileKey(origin));
    return true;
  });
}

function headOf({ findings, status, hasEarlierFile }: WatchedChange): ChangeHead {
  return { level: findings[0]?.level ?? "info", isSeen: status === "seen", hasEarlierFile };
}

/** Gives these changes of a site the status, unless they have been seen. */
export function markChanges(
  transaction: Writing,
  origin: string,
  marked: WatchedChange[],
  status: WatchedChange["status"],
): Promise<void> {
  return changeSite(transaction, [origin], (site) => {
    for (const change of entryOf(site, origin).watch?.changes ?? []) {
      if (change.status !== "seen" && marked.some(({ at }) => at === change.at)) change.status = status;
    }
  });
}

export function unseenStops({ changes }: Watch): WatchedChange[] {
  return changes.filter(({ status, findings }) => status !== "seen" && findings[0]?.level === "stop");
}

/** How many sites have a stop that the user has not seen. */
export function alertCount(sites: Watch[]): number {
  return sites.filter((site) => unseenStops(site).length > 0).length;
}
