import type { Failure } from "../../www/engine/core";
import { readUpTo } from "../../www/net/fetched";
import { failureOf } from "./failure";
import { type Header, type Observation, observe } from "./observer";
import { hasAccessTo } from "./permissions";

/** How one request ended, with no redirect followed. */
export interface RawResponse {
  status?: number;
  failure?: Failure;
  /** Set for a redirect that names a target. */
  location?: string;
  headers: Header[];
  body: Uint8Array<ArrayBuffer>;
}

export interface RequestOptions {
  limit: number;
  exactHeaders: boolean;
  signal: AbortSignal;
}

/** `fragment` is never sent. It ties the browser's events and rules to this one request. */
export async function request(url: string, fragment: string, options: RequestOptions): Promise<RawResponse> {
  const { limit, exactHeaders, signal } = options;
  const observation = observe(fragment);
  const answer: RawResponse = { headers: [], body: new Uint8Array() };
  try {
    const response = await fetch(url + fragment, {
      credentials: "omit",
      cache: "no-store",
      redirect: "manual",
      signal,
    });
    if (response.type === "opaqueredirect") return { ...answer, ...(await redirectOf(url, observation)) };
    answer.status = response.status;
    answer.headers = [...response.headers].map(([name, value]) => ({ name, value }));
    answer.body = await readUpTo(response, limit);
    if (exactHeaders) answer.headers = (await observation.head())?.headers ?? answer.headers;
  } catch {
    if (signal.aborted) answer.failure = "timeout";
    else if (answer.status !== undefined) answer.failure = "network";
    else answer.failure = (await hasAccessTo(url)) ? failureOf(await observation.error()) : "permission";
  } finally {
    observation.stop();
  }
  return answer;
}

async function redirectOf(url: string, observation: Observation): Promise<Partial<RawResponse>> {
  const head = await observation.head();
  // Following it blindly would hide the number of hops, and a long chain would pass for a short one.
  if (!head) return { failure: (await hasAccessTo(url)) ? "bad-redirect" : "permission" };
  const target = head.headers.find(({ name }) => name === "location")?.value;
  return { ...head, location: target && escapeRawBytes(target) };
}

/** Firefox reports a header as one character a byte, where Chromium has decoded its UTF-8. */
function escapeRawBytes(header: string): string {
  if (location.protocol !== "moz-extension:") return header;
  return header.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}
