/** Checks the watched sites that are due. All that it knows is stored, so it may be stopped at any time. */

import pLimit from "p-limit";
import { loadCore, watchDueAt } from "../../../www/engine/core";
import { isAskedFor, readSchedule, readWatched, type WatchedSite } from "../../../www/record/watches";
import { records } from "../../storage/records";
import { Announcer, loadUserTranslator, showMark } from "../alerts";
import { LONGEST_SLEEP_MS, WATCH } from "../names";
import { deliverAlerts } from "../webhook";
import { checkSite, type Pass } from "./check-site";
import { SharedFiles } from "./shared-files";

const MINUTE = 60_000;
const SITES_AT_ONCE = 12;
/** A site that is nearly due comes along, so that the background wakes once for all. */
const EARLY = 0.1;

/** The alarm repeats until a pass sets it anew, so one that was cut off is taken up again. */
function wakeAt(time: number): Promise<unknown> {
  const when = Math.min(Math.max(time, Date.now() + MINUTE), Date.now() + LONGEST_SLEEP_MS);
  return chrome.alarms.create(WATCH, { when, periodInMinutes: 1 });
}

export async function runPass(): Promise<void> {
  const sites = await records.read(readWatched);
  if (sites.length === 0) return void (await Promise.all([wakeAt(Number.MAX_VALUE), showMark(sites)]));
  const [t] = await Promise.all([loadUserTranslator(), wakeAt(0), loadCore()]);
  const schedule = await records.read(readSchedule);
  const every = schedule.everyMinutes * MINUTE;
  const dueAt = (site: WatchedSite): number =>
    isAskedFor(site, schedule) ? 0 : watchDueAt(site.state, every, Date.now());
  const isDue = (site: WatchedSite): boolean => dueAt(site) <= Date.now() + every * EARLY;
  // A site that fails keeps a beat of its own, yet only beside others does its failure count.
  const hasCompany = sites.some((site) => !site.state.failure && isDue(site));
  const due = sites.filter((site) => isDue(site) || (hasCompany && site.state.failure));

  const announcer = new Announcer(t);
  await checkAll(due, { t, files: new SharedFiles(), onStop: () => announcer.announceSoon() });
  // Neither way of telling may keep the other, or the next pass, from its turn.
  await Promise.all([announcer.announce(), deliverAlerts(t)].map((telling) => telling.catch(console.error)));
  await wakeAt(Math.min(...(await records.read(readWatched)).map(dueAt)));
}

async function checkAll(sites: WatchedSite[], rest: Pick<Pass, "t" | "files" | "onStop">): Promise<void> {
  const limit = pLimit(SITES_AT_ONCE);
  const others = Promise.withResolvers<boolean>();
  const unsettled = new Set(sites.map(({ origin }) => origin));
  const settle = (origin: string): void => {
    unsettled.delete(origin);
    if (unsettled.size === 0) others.resolve(false);
  };
  const pass: Pass = {
    ...rest,
    limit,
    onAnswer: () => others.resolve(true),
    othersAnswer(origin) {
      settle(origin);
      return others.promise;
    },
  };
  // One site that cannot be checked or saved must not keep the others from it.
  const check = (site: WatchedSite): Promise<void> =>
    checkSite(site, pass)
      .catch(console.error)
      .finally(() => settle(site.origin));
  await Promise.all(sites.map(check));
}
