import type { Failure, FetchFacts } from "../../www/engine/core";
import { headersOf, headerValue, readUpTo } from "../../www/engine/fetched";
import { isLeftPacked } from "../../www/net/left-packed";
import { fetchAfterBackOff, HeldBackError } from "./back-off";
import { failureOf } from "./failure";
import { type Observation, observe } from "./observer";
import { hasAccessTo } from "./permissions";

const IS_FIREFOX = location.protocol === "moz-extension:";

/** How one request ended, with no redirect followed. */
export interface RawResponse extends Omit<FetchFacts, "hops" | "withLogin" | "loginOrigins"> {
  /** Set for a redirect that names a target. */
  location?: string;
  /** The browser did not send the request. */
  wasHeldBack?: boolean;
  body: Uint8Array<ArrayBuffer>;
}

export interface RequestOptions {
  limit: number;
  exactHeaders: boolean;
  withLogin: boolean;
  signal: AbortSignal;
}

/** `fragment` is never sent. It ties the browser's events and rules to this one request. */
export async function request(url: string, fragment: string, options: RequestOptions): Promise<RawResponse> {
  const { limit, exactHeaders, withLogin, signal } = options;
  const observation = observe(fragment);
  const result: RawResponse = { headers: [], body: new Uint8Array() };
  try {
    const credentials = withLogin ? "include" : "omit";
    const init = { credentials, cache: "no-store", redirect: "manual", signal } as const;
    const response = await fetchAfterBackOff(url + fragment, init, observation);
    if (response.type === "opaqueredirect") return { ...result, ...(await redirectOf(url, observation)) };
    result.status = response.status;
    result.headers = headersOf(response);
    result.endUnchecked = endsWithConnection(response);
    result.leftPacked = isLeftPacked(response);
    result.body = await readUpTo(response, limit);
    const exact = exactHeaders ? (await observation.head())?.headers : undefined;
    result.headers = exact ?? result.headers;
    result.headersJoined = !exact || IS_FIREFOX;
  } catch (error) {
    if (error instanceof HeldBackError) return { ...result, failure: "network", wasHeldBack: true };
    if (signal.aborted) result.failure = "timeout";
    else if (result.status !== undefined) result.failure = await bodyFailure(observation);
    else result.failure = (await hasAccessTo(url)) ? failureOf(await observation.error()) : "permission";
  } finally {
    observation.stop();
  }
  return result;
}

/** HTTP/2 and 3 mark a response's end themselves. They need https, and forbid a Connection header. */
function endsWithConnection({ url, headers }: Response): boolean {
  const isHttp1 = url.startsWith("http:") || headers.has("connection");
  return isHttp1 && !headers.has("content-length") && !headers.has("transfer-encoding");
}

async function bodyFailure(observation: Observation): Promise<Failure> {
  const error = await observation.error();
  // Firefox reports a request as completed when only the unpacking failed.
  return error === undefined || failureOf(error) === "undecodable" ? "undecodable" : "network";
}

async function redirectOf(url: string, observation: Observation): Promise<Partial<RawResponse>> {
  const head = await observation.head();
  // Fail here. If `fetch` followed the redirect, we could not count the hops and notice too long a chain.
  if (!head) return { failure: (await hasAccessTo(url)) ? "bad-redirect" : "permission" };
  const target = headerValue(head.headers, "location");
  return { ...head, location: target && escapeRawBytes(target) };
}

/** Firefox reports a header as one character a byte, where Chromium has decoded its UTF-8. */
function escapeRawBytes(header: string): string {
  if (!IS_FIREFOX) return header;
  return header.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}
