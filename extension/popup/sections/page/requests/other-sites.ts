/** The robots.txt of the other sites that a page involves. */

import type { Site } from "../../../../../www/engine/core";
import { withSite } from "../../../../../www/engine/with-site";
import type { Fetched } from "../../../../../www/net/fetched";
import { requestRobots } from "../../../../messaging/requests";
import type { Check } from "../../../check";

/** For each question, beside the page's own. */
export const MAX_HOSTS = 30;
const MAX_REQUESTS = 6;

let running = 0;
const waiting: (() => void)[] = [];

/** Every request of the Page section waits its turn here. */
export async function inTurn<T>({ signal }: Check, request: () => Promise<T>): Promise<T> {
  if (running < MAX_REQUESTS) running++;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    signal.throwIfAborted();
    const answer = await request();
    signal.throwIfAborted();
    return answer;
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}

export const originOf = (url: string): string => new URL(url).origin;

/** Choosing another crawler must not fetch them all again, failed ones included. */
const lookups = new WeakMap<Site, Map<string, Promise<Fetched>>>();

export function robotsAt(check: Check, origin: string): Promise<Fetched> {
  const known = lookups.get(check.site) ?? new Map([[originOf(check.url), Promise.resolve(check.fetched)]]);
  const lookup =
    known.get(origin) ?? inTurn(check, () => requestRobots(origin, { incognito: check.incognito }));
  lookups.set(check.site, known.set(origin, lookup));
  return lookup;
}

/** The page's own origin, then the first of the others up to the limit, and how many that leaves out. */
export function withinLimit(check: Check, origins: string[]): { origins: string[]; skipped: number } {
  const all = [...new Set([originOf(check.url), ...origins])];
  const chosen = all.slice(0, 1 + MAX_HOSTS);
  return { origins: chosen, skipped: all.length - chosen.length };
}

/** Calls `visit` as each file arrives. No call follows once this has settled. */
export async function visitSites(
  check: Check,
  origins: string[],
  visit: (origin: string, site: Site) => void,
): Promise<void> {
  const visits = origins.map(async (origin) =>
    withSite(await robotsAt(check, origin), (site) => visit(origin, site)),
  );
  await Promise.allSettled(visits);
  await Promise.all(visits);
}
