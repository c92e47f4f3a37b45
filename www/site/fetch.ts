import type { FetchFacts } from "../engine/core";
import { DEADLINE_MS, type Fetched, headersOf, readUpTo } from "../engine/fetched";
import { isLeftPacked } from "../net/left-packed";
import { isMixedContent } from "../net/web-url";
import type { FetchOptions } from "../workbench/state/host";

/** A web page sees where a request's redirects end, but not how many there were, nor why it failed. */
export async function fetchFromPage(url: string, options: FetchOptions): Promise<Fetched> {
  const deadline = AbortSignal.timeout(options.deadlineMs ?? DEADLINE_MS);
  const signal = AbortSignal.any(options.signal ? [options.signal, deadline] : [deadline]);
  const init = { signal, credentials: "omit", cache: "no-store", referrerPolicy: "no-referrer" } as const;
  const facts: FetchFacts = { hops: [] };
  const fetched: Fetched = { url, facts, body: new Uint8Array(), fetchedAt: Date.now() };
  try {
    const response = await fetch(url, init);
    if (response.redirected) facts.hops.push({ status: 0, location: response.url });
    facts.status = response.status;
    facts.headers = headersOf(response);
    facts.leftPacked = isLeftPacked(response);
    fetched.body = await readUpTo(response, options.limit);
  } catch {
    const isWithheld = !facts.status && (isMixedContent(url) || (await answers(url, init)));
    options.signal?.throwIfAborted();
    facts.failure = isWithheld ? "permission" : deadline.aborted ? "timeout" : "network";
  }
  return fetched;
}

/** Missing CORS headers give the same error as a dead host, but not to a request that reads nothing. */
function answers(url: string, init: RequestInit): Promise<boolean> {
  return fetch(url, { ...init, method: "HEAD", mode: "no-cors" }).then(
    () => true,
    () => false,
  );
}
