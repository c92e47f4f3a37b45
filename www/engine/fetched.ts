import type { FetchFacts, Field } from "./core";

/** One byte past the core's limit, so that it can tell a file that was cut. */
export const ROBOTS_READ_LIMIT = 512_001;
/** The core's limit: it needs to see one hop more, and nothing after that. */
export const ROBOTS_MAX_REDIRECTS = 5;
/** Googlebot reads no more of a page. */
export const PAGE_READ_LIMIT = 2_000_000;
export const DEADLINE_MS = 10_000;

/** How one request ended. `Site.fetched(facts, body)` says what that means for robots.txt. */
export interface Fetched {
  /** As requested, before any redirect. */
  url: string;
  facts: FetchFacts;
  /** Raw bytes, up to the limit that was asked for. */
  body: Uint8Array<ArrayBuffer>;
  /** Milliseconds since 1970. */
  fetchedAt: number;
}

/** The same, with only the size of the body. */
export type FetchedHead = Omit<Fetched, "body"> & { body: { length: number } };

/** Where the redirects ended. */
export function finalUrl({ url, facts }: Fetched): string {
  return facts.hops.at(-1)?.location ?? url;
}

/** Headers stay out of the storage. */
export function factsToKeep({ facts: { hops, status } }: Fetched): FetchFacts {
  return { hops: hops.map(({ status, location }) => ({ status, location })), status };
}

/** Repeated headers come joined into one. */
export function headersOf(response: Response): Field[] {
  return [...response.headers].map(([name, value]) => ({ name, value }));
}

export function headerValue(headers: Field[] | undefined, wanted: string): string | undefined {
  return headers?.find(({ name }) => name === wanted)?.value;
}

/** Reads up to `limit` bytes, then hangs up, so that an endless body does no harm. */
export async function readUpTo(response: Response, limit: number): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    const kept = chunk.subarray(0, limit - size);
    chunks.push(kept);
    size += kept.length;
    if (size >= limit) break;
  }
  const body = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    body.set(chunk, offset);
    offset += chunk.length;
  }
  return body;
}
