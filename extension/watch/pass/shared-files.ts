/**
 * Fetches robots.txt hop by hop, so that a failing file which many sites share is asked once a try. After a few
 * server errors from one URL, Chromium would not send the request at all.
 */

import { loadOnce } from "../../../www/async/load-once";
import type { Hop } from "../../../www/engine/core";
import { type Fetched, ROBOTS_MAX_REDIRECTS } from "../../../www/engine/fetched";
import { fetchUrl } from "../../fetch/fetch-url";
import { ROBOTS_OPTIONS } from "../../fetch/limits";

export class SharedFiles {
  /** By try and URL: those under way, and error statuses. */
  readonly #answers = new Map<string, Promise<Fetched>>();

  /** It never sends the user's login, since crawlers have none. */
  async fetch(url: string, tries: number): Promise<Fetched> {
    const hops: Hop[] = [];
    for (;;) {
      const fetched = await this.#hop(hops.at(-1)?.location ?? url, tries);
      hops.push(...fetched.facts.hops);
      const hasEnded = fetched.facts.hops.length === 0 || hops.length > ROBOTS_MAX_REDIRECTS;
      if (hasEnded) return { ...fetched, url, facts: { ...fetched.facts, hops } };
    }
  }

  async #hop(url: string, tries: number): Promise<Fetched> {
    const key = `${tries} ${url}`;
    const fetched = await loadOnce(this.#answers, key, () =>
      fetchUrl(url, { ...ROBOTS_OPTIONS, maxRedirects: 0 }),
    );
    if ((fetched.facts.status ?? 0) < 400) this.#answers.delete(key);
    return fetched;
  }
}
