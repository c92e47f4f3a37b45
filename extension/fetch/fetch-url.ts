import type { Hop } from "../../www/engine/core";
import { DEADLINE_MS, type Fetched } from "../../www/net/fetched";
import { webUrl } from "../../www/net/web-url";
import type { Header } from "./observer";
import { type RawResponse, type RequestOptions, request } from "./request";
import { withUserAgent } from "./user-agent";

export interface FetchOptions {
  /** Reading stops after this many bytes. */
  limit: number;
  /** Sent on every hop in place of the browser's. */
  userAgent?: string;
  /** For all hops and the body together. The background must stay well under 30 s. */
  deadlineMs?: number;
  /** The hop after these is recorded, not followed. Ten by default, as Googlebot does for pages. */
  maxRedirects?: number;
  /** `false` saves waiting for the browser's event, but joins repeated headers into one. */
  exactHeaders?: boolean;
  signal?: AbortSignal;
}

export interface FetchedWithHeaders extends Fetched {
  /** Of the last response. Firefox joins repeated headers; Chromium keeps them apart. */
  headers: Header[];
}

/**
 * Fetches an http or https URL without cookies or cache, in the background or an extension page.
 * A failure is part of the result: it rejects only for another kind of URL, or on `signal`.
 */
export async function fetchUrl(given: string, options: FetchOptions): Promise<FetchedWithHeaders> {
  const { limit, userAgent, deadlineMs = DEADLINE_MS, maxRedirects = 10, exactHeaders = true } = options;
  const url = webUrl(given)?.href;
  if (url === undefined) throw new TypeError("not an http or https URL");
  const deadline = AbortSignal.timeout(deadlineMs);
  const signal = options.signal ? AbortSignal.any([options.signal, deadline]) : deadline;
  const tag = `#${crypto.randomUUID()}`;
  const work = (): Promise<Walk> => walk(url, tag, maxRedirects, { limit, exactHeaders, signal });
  const { hops, status, failure, headers, body } = await (userAgent
    ? withUserAgent(userAgent, tag, work)
    : work());
  options.signal?.throwIfAborted();
  const contentType = headers.find(({ name }) => name === "content-type")?.value;
  return { url, facts: { hops, status, failure }, contentType, headers, body, fetchedAt: Date.now() };
}

type Walk = RawResponse & { hops: Hop[] };

/** One request a hop, so that the count is ours and the User-Agent survives any `Location`. */
async function walk(
  start: string,
  tag: string,
  maxRedirects: number,
  options: RequestOptions,
): Promise<Walk> {
  const hops: Hop[] = [];
  for (;;) {
    const url = hops.at(-1)?.location ?? start;
    const answer = await request(url, `${tag}-${hops.length}`, options);
    if (!answer.location || answer.status === undefined) return { ...answer, hops };
    const location = webUrl(answer.location, url)?.href;
    if (location) hops.push({ status: answer.status, location });
    if (!location || hops.length > maxRedirects) return { ...answer, hops, failure: "bad-redirect" };
  }
}
