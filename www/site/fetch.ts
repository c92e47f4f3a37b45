import type { FetchFacts } from "../engine/core";
import { DEADLINE_MS, type Fetched, readUpTo } from "../net/fetched";
import type { FetchOptions } from "../workbench/state/host";

/** A web page sees neither the redirects of a request nor why it failed. */
export async function fetchFromPage(url: string, options: FetchOptions): Promise<Fetched> {
  const deadline = AbortSignal.timeout(options.deadlineMs ?? DEADLINE_MS);
  const signal = AbortSignal.any(options.signal ? [options.signal, deadline] : [deadline]);
  const facts: FetchFacts = { hops: [] };
  const fetched: Fetched = {
    url,
    facts,
    contentType: undefined,
    body: new Uint8Array(),
    fetchedAt: Date.now(),
  };
  try {
    const init = { signal, credentials: "omit", cache: "no-store", referrerPolicy: "no-referrer" } as const;
    const response = await fetch(url, init);
    facts.status = response.status;
    fetched.contentType = response.headers.get("content-type") ?? undefined;
    fetched.body = await readUpTo(response, options.limit);
  } catch {
    options.signal?.throwIfAborted();
    // Missing CORS headers look the same as a dead host, and are by far the likelier.
    facts.failure = deadline.aborted ? "timeout" : facts.status ? "network" : "permission";
  }
  return fetched;
}
