/** What a page calls to have the background fetch. Both reject only if the background fails. */

import { DEADLINE_MS, type Fetched } from "../../www/net/fetched";
import type { FetchedWithHeaders, FetchOptions } from "../fetch/fetch-url";
import { type LookupOptions, send } from "./messages";
import { fromWire } from "./wire";

/** What the background may take beyond the fetch itself, its own start included. */
const SLACK_MS = 5_000;

/** The robots.txt that governs `url`, from the cache where that is recent. */
export async function requestRobots(url: string, options: LookupOptions): Promise<Fetched> {
  return fromWire(await persist(() => send("robots", { url, ...options }), DEADLINE_MS));
}

/** For bodies of a few megabytes at most. A page fetches larger ones itself, with `fetchUrl`. */
export async function requestUrl(
  url: string,
  options: Omit<FetchOptions, "signal">,
): Promise<FetchedWithHeaders> {
  return fromWire(await persist(() => send("fetch", { url, ...options }), options.deadlineMs ?? DEADLINE_MS));
}

/** The browser may stop the background at any time. Asking again starts it; a hang is given up on. */
function persist<T>(ask: () => Promise<T>, deadlineMs: number): Promise<T> {
  const attempt = (): Promise<T> =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new DOMException("no reply", "TimeoutError")),
        deadlineMs + SLACK_MS,
      );
      ask()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  return attempt().catch((error: Error) =>
    error.name === "TimeoutError" ? Promise.reject(error) : attempt(),
  );
}
