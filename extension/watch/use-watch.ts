import { useEffect } from "preact/hooks";
import type { JobState } from "../../www/async/job";
import { useJob } from "../../www/async/use-job";
import { newWatchState } from "../../www/engine/core";
import {
  type RecordsUnavailable,
  reasonUnavailable,
  type Schedule,
  type StoredWebhook,
} from "../../www/record/database";
import type { WatchChoices } from "../../www/record/site";
import {
  addWatched,
  changeWatch,
  type NewSite,
  readSchedule,
  readWatched,
  removeWatched,
  type WatchedSite,
} from "../../www/record/watches";
import { readWebhook } from "../../www/record/webhook";
import { requestWatchPass } from "../messaging/requests";
import { records } from "../storage/records";

/** A pass writes for each site, and the page need not follow every write. */
const REDRAW_MS = 200;

export interface Watch {
  sites: WatchedSite[];
  schedule: Schedule;
  webhook: StoredWebhook | undefined;
}

/** The watch, or why it cannot be shown here. */
export type WatchReading = Watch | RecordsUnavailable["reason"];

function readWatch(): Promise<WatchReading> {
  return records
    .read(async (transaction) => ({
      schedule: await readSchedule(transaction),
      webhook: await readWebhook(transaction),
      sites: await readWatched(transaction),
    }))
    .catch(reasonUnavailable);
}

/** What is stored, as it changes. */
export function useWatch(): JobState<WatchReading> & { retry(): void } {
  const reading = useJob<WatchReading>();
  const retry = (): void => void reading.run(readWatch);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = records.subscribe(() => {
      timer ??= setTimeout(() => {
        timer = undefined;
        retry();
      }, REDRAW_MS);
    });
    retry();
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return { ...reading.state, retry };
}

/** Resolves to `false` if they would be too many. */
export async function startWatching(sites: NewSite[]): Promise<boolean> {
  const state = newWatchState(Date.now());
  const isAdded = await records.write((transaction) => addWatched(transaction, sites, state));
  if (isAdded) await requestWatchPass();
  return isAdded;
}

export async function changeChoices(origin: string, edit: WatchChoices): Promise<void> {
  const asksAnew = edit.isMeantClosed !== undefined;
  await records.write((transaction) =>
    changeWatch(transaction, origin, asksAnew ? { ...edit, askedAt: Date.now() } : edit),
  );
  if (asksAnew) await requestWatchPass();
}

export function stopWatching(origin: string): Promise<void> {
  return records.write((transaction) => removeWatched(transaction, origin));
}
