/** Requests a watched site's pages and sitemaps, for no longer than the core's patience. */

import pLimit from "p-limit";
import { listLimits, Site, type Trail, type WatchVisit, watchLimits } from "../../../www/engine/core";
import { DEADLINE_MS, type Fetched } from "../../../www/engine/fetched";
import { createPageReaders, type PageReaders } from "../../../www/pages/readers";
import { PAGES_AT_ONCE, type PageFetching, PageRequests } from "../../../www/pages/requests";
import { fetchUrl } from "../../fetch/fetch-url";
import { PAGE_OPTIONS, ROBOTS_OPTIONS } from "../../fetch/limits";

/** Trails are planned for this crawler, and the core then judges them for each. */
const CRAWLER = "Googlebot";

const patience = (): number => watchLimits().patience * DEADLINE_MS;

/** `own` is the robots.txt that governs `origins`. */
export async function readPages(
  visit: WatchVisit,
  planned: Trail[],
  own: Fetched,
  origins: string[],
): Promise<Trail[]> {
  const tooLate = Promise.withResolvers<false>();
  const timer = setTimeout(() => tooLate.resolve(false), patience());
  const patient = createPageReaders();
  const readers: PageReaders = {
    ...patient,
    turn: (id, url) => Promise.race([tooLate.promise, patient.turn(id, url)]),
  };
  const fetching: PageFetching = {
    fetch: (url, { signal }) => fetchUrl(url, { ...ROBOTS_OPTIONS, signal }),
    fetchPage: (url, { signal }) => fetchUrl(url, { ...PAGE_OPTIONS, signal }),
    loginOrigins: async () => [],
  };
  const requests = new PageRequests(readers, fetching, CRAWLER);
  try {
    await Promise.all(origins.map((origin) => requests.addFile({ ...own, url: `${origin}/robots.txt` })));
    const { signal } = new AbortController();
    const trails = await pLimit(PAGES_AT_ONCE).map(planned, (trail) => requests.complete(trail, signal));
    for (const { url, facts, body } of requests.files) visit.addFile(url, Site.fetched(facts, body));
    return trails;
  } finally {
    clearTimeout(timer);
    requests.close();
  }
}

export async function readSitemaps(visit: WatchVisit, sitemaps: string[], origins: string[]): Promise<void> {
  const until = performance.now() + patience();
  const limit = listLimits().sitemapBytes + 1;
  visit.startSitemaps(sitemaps, origins);
  for (;;) {
    const [request, deadlineMs] = [visit.nextSitemap(), Math.floor(until - performance.now())];
    if (!request || deadlineMs <= 0) return;
    if (!URL.canParse(request.url)) continue;
    const { facts, body } = await fetchUrl(request.url, { limit, deadlineMs, exactHeaders: false });
    visit.addSitemap(request.id, facts, body);
  }
}
