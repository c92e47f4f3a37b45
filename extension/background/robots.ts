import { type Fetched, ROBOTS_MAX_REDIRECTS, ROBOTS_READ_LIMIT } from "../../www/net/fetched";
import { robotsUrlOf } from "../../www/net/web-url";
import { fetchUrl } from "../fetch/fetch-url";
import type { LookupOptions } from "../messaging/messages";
import { fromWire, toWire } from "../messaging/wire";
import { cached, remember } from "../storage/robots-cache";

type Listener = (fetched: Fetched) => unknown;

const listeners: Listener[] = [];
const underWay = new Map<string, Promise<Fetched>>();

/** Hears of each robots.txt that is really fetched, failures included, but not a private window's. */
export function onFreshRobots(listener: Listener): void {
  listeners.push(listener);
}

/** The robots.txt that governs `pageUrl`. Lookups for one site share a request and its result. */
export function lookUpRobots(pageUrl: string, { fresh, incognito }: LookupOptions): Promise<Fetched> {
  const url = robotsUrlOf(pageUrl);
  const key = `${incognito} ${url}`;
  const shared = underWay.get(key);
  if (shared && !fresh) return shared;

  // A refresh may overtake a slow request, whose late answer must not replace the newer one.
  const isLatest = (): boolean => underWay.get(key) === lookup;
  const run = async (): Promise<Fetched> => {
    const recent = fresh || incognito ? undefined : await cached(url);
    if (recent) return fromWire(recent);
    const fetched = await fetchRobots(url);
    if (!incognito && isLatest()) publish(fetched);
    return fetched;
  };
  const lookup: Promise<Fetched> = run().finally(() => isLatest() && underWay.delete(key));
  underWay.set(key, lookup);
  return lookup;
}

async function fetchRobots(url: string): Promise<Fetched> {
  const options = { limit: ROBOTS_READ_LIMIT, maxRedirects: ROBOTS_MAX_REDIRECTS, exactHeaders: false };
  const { headers: _, ...fetched } = await fetchUrl(url, options);
  return fetched;
}

function publish(fetched: Fetched): void {
  remember(toWire(fetched));
  // In tasks of their own, so that none delays or fails the reply.
  for (const listener of listeners) setTimeout(() => listener(fetched));
}
