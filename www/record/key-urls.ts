import type { Expectation } from "../engine/core";
import type { Writing } from "./database";
import { type Chain, entryOf, type SiteRecord, withFullUrl } from "./site";
import { changeSite } from "./sites";

export function keyOf({ url, crawler }: Expectation): string {
  return `${crawler.toLowerCase()}\n${url}`;
}

/** An added expectation replaces an earlier one for the same URL and crawler. */
export function withAdded(list: Expectation[], added: Expectation[]): Expectation[] {
  return [...new Map([...list, ...added].map((item) => [keyOf(item), item])).values()];
}

/** Outside its site, a bare path would count for any other. */
export function withFullUrls(list: Expectation[], origin: string): Expectation[] {
  return withAdded(
    [],
    list.map((item) => withFullUrl(item, origin)),
  );
}

/** Where two origins disagree about a URL, the one that serves the file decides. */
export function keyUrlsOf({ entries }: SiteRecord): Expectation[] {
  return entries.reduce<Expectation[]>((list, { keyUrls }) => withAdded(list, keyUrls), []);
}

/** An origin that is watched by itself may be another client's, and keeps its key URLs to itself. */
export function watchedKeyUrlsOf(site: SiteRecord, origin: string): Expectation[] {
  return keyUrlsOf({ ...site, entries: site.entries.filter((it) => it.origin === origin || !it.watch) });
}

/** Stored in place of a whole list, so that two tabs keep each other's key URLs. */
export interface KeyUrlChange {
  added: Expectation[];
  removed: Expectation[];
}

export function without(list: Expectation[], removed: Expectation[]): Expectation[] {
  const demandOf = (item: Expectation): string =>
    `${item.indexable ? "indexable" : item.verdict} ${keyOf(item)}`;
  const gone = new Set(removed.map(demandOf));
  return list.filter((item) => !gone.has(demandOf(item)));
}

export function changeBetween(before: Expectation[], after: Expectation[]): KeyUrlChange {
  return { added: without(after, before), removed: without(before, after) };
}

/** Both the origin that the user opened and the site's home get what is added, and keep it if they part. */
export function changeKeyUrls(transaction: Writing, chain: Chain, change: KeyUrlChange): Promise<void> {
  return changeSite(transaction, chain, (site) => {
    for (const entry of site.entries) entry.keyUrls = without(entry.keyUrls, change.removed);
    for (const entry of [entryOf(site, chain[0]), entryOf(site, site.home)]) {
      entry.keyUrls = withAdded(entry.keyUrls, change.added);
    }
  });
}

export function deleteKeyUrls(transaction: Writing, origin: string): Promise<void> {
  return changeSite(transaction, [origin], ({ entries }) => {
    for (const entry of entries) entry.keyUrls = [];
  });
}
