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
  const result: RawResponse = { headers: [], body: new Uint8Array() };
  try {
    const response = await fetch(url + fragment, {
      credentials: "omit",
      cache: "no-store",
      redirect: "manual",
      signal,
    });
    if (response.type === "opaqueredirect") return { ...result, ...(await redirectOf(url, observation)) };
    result.status = response.status;
    result.headers = [...response.headers].map(([name, value]) => ({ name, value }));
    result.body = await readUpTo(response, limit);
    if (exactHeaders) result.headers = (await observation.head())?.headers ?? result.headers;
  } catch {
    if (signal.aborted) result.failure = "timeout";
    else if (result.status !== undefined) result.failure = "network";
    else result.failure = (await hasAccessTo(url)) ? failureOf(await observation.error()) : "permission";
  } finally {
    observation.stop();
  }
  return result;
}

async function redirectOf(url: string, observation: Observation): Promise<Partial<RawResponse>> {
  const head = await observation.head();
  // Letting `fetch` follow it would hide the number of hops, so a chain that is too long would pass.
  if (!head) return { failure: (await hasAccessTo(url)) ? "bad-redirect" : "permission" };
  const target = head.headers.find(({ name }) => name === "location")?.value;
  return { ...head, location: target && escapeRawBytes(target) };
}

/** Firefox reports a header as one character a byte, where Chromium has decoded its UTF-8. */
function escapeRawBytes(header: string): string {
  if (location.protocol !== "moz-extension:") return header;
  return header.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}
