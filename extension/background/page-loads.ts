/**
 * Joins a tab's responses with the documents that they brought. The browser tells of the two
 * separately, and Firefox in either order, so they are paired by time and only when they are read.
 */

import type { Field, Redirect } from "../../www/engine/core";

/** Times are milliseconds since 1970. */
export interface PageResponse {
  url: string;
  /** Absent where no response came. */
  status?: number;
  /** Only those that bear on indexing. */
  headers?: Field[];
  /** Of its own request, in order. */
  redirects: Redirect[];
  receivedAt: number;
}

export interface ShownDocument {
  /** Absent for one that is no web page. */
  url: string | undefined;
  shownAt: number;
  /** The document before it sent the tab here, by a meta refresh or a script. */
  isSentOn: boolean;
  /** When a script last took it to another URL. */
  movedAt?: number;
}

/** Each list has the newest first. */
export interface Navigations {
  responses: PageResponse[];
  documents: ShownDocument[];
}

/** Back can bring up an earlier document, and a page can have the browser load 50 ahead of a click. */
export const MAX_KEPT = 60;
/** A page that sends the tab on later than this has been used, and is no redirect. */
const MAX_PAGE_REDIRECT_MS = 10_000;

/** In order, with those of the pages whose meta refresh or script sent the tab here. */
export function hopsTo({ responses, documents }: Navigations, response: PageResponse): Redirect[] {
  const hops = [...response.redirects];
  let shown = nearest(documents, response.url, (it) => it.shownAt - response.receivedAt);
  while (shown?.isSentOn) {
    const left: ShownDocument | undefined = documents[documents.indexOf(shown) + 1];
    if (!left || left.url === shown.url) break;
    const sender = nearest(responses, left.url, (it) => it.receivedAt - left.shownAt);
    if (!sender?.status || shown.shownAt - sender.receivedAt >= MAX_PAGE_REDIRECT_MS) break;
    hops.unshift(...sender.redirects, { url: sender.url, status: sender.status, byPage: true });
    shown = left;
  }
  return hops.slice(-MAX_KEPT);
}

function nearest<Event extends { url: string | undefined }>(
  events: Event[],
  url: string | undefined,
  offset: (event: Event) => number,
): Event | undefined {
  const ofUrl = events.filter((it) => it.url === url);
  return ofUrl.sort((one, other) => Math.abs(offset(one)) - Math.abs(offset(other)))[0];
}
