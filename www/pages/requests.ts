/** Requests what the core's trails need: at its pace, and each URL once. */

import { loadOnce } from "../async/load-once";
import type { Remote } from "../engine/connection";
import type { ServedPage, Trail } from "../engine/core";
import { type Fetched, ROBOTS_READ_LIMIT } from "../engine/fetched";
import type { PageReaders } from "./readers";

/** A browser opens no more connections to one host, and a request's deadline runs while it queues. */
export const PAGES_AT_ONCE = 6;

/** A failure is reported in `facts`. Each rejects only when `signal` aborts. */
export interface PageFetching {
  /** For a robots.txt. */
  fetch(url: string, options: { limit: number; signal: AbortSignal }): Promise<Fetched>;
  /** It follows no redirect. */
  fetchPage(url: string, options: { withLogin: boolean; signal: AbortSignal }): Promise<Fetched>;
  loginOrigins(): Promise<string[]>;
}

export class PageRequests {
  /** Each robots.txt that was needed. */
  readonly files: Fetched[] = [];
  readonly #id: Promise<number>;
  readonly #loadedFiles = new Map<string, Promise<void>>();
  readonly #pages = new Map<string, Promise<ServedPage>>();
  readonly #closing = new AbortController();
  /** That of the latest call, which may have taken over the requests that an earlier one queued. */
  #wanted: AbortSignal | undefined;

  constructor(
    private readonly readers: PageReaders | Remote<PageReaders>,
    private readonly fetching: PageFetching,
    crawler: string,
  ) {
    this.#id = Promise.resolve(readers.open(crawler));
    // Whoever needs the reader meets the failure.
    this.#id.catch(() => undefined);
  }

  /** Requests a second for each host. */
  async setRate(rate: number): Promise<void> {
    await this.readers.setRate(await this.#id, rate);
  }

  /** A robots.txt that the caller has already. */
  async addFile(file: Fetched): Promise<void> {
    await this.readers.addFile(await this.#id, file);
  }

  /** Once `signal` aborts, it starts no further request. Those under way serve a later call. */
  async complete(planned: Trail, signal: AbortSignal): Promise<Trail> {
    signal.throwIfAborted();
    this.#wanted = signal;
    const trail = { ...planned, responses: [...planned.responses] };
    const own = new URL(trail.url).origin;
    const hasLogin = (await this.fetching.loginOrigins()).includes(own);
    for (;;) {
      const need = await this.readers.need(await this.#id, trail);
      signal.throwIfAborted();
      if (!need) return trail;
      const { kind, url } = need;
      // Another site's redirect or canonical must not make us open a page with the user's login.
      const withLogin = hasLogin && [...trail.responses.map((it) => it.facts.url), url].every(isOn(own));
      if (kind === "file") await loadOnce(this.#loadedFiles, url, () => this.#loadFile(url));
      else
        trail.responses.push(
          await loadOnce(this.#pages, `${withLogin} ${url}`, () => this.#loadPage(url, withLogin)),
        );
    }
  }

  /** Ends all requests. A failure is only logged, since a crashed worker holds nothing to free. */
  close(): void {
    this.#closing.abort();
    this.#id.then((id) => this.readers.release(id)).catch(console.warn);
  }

  async #loadFile(url: string): Promise<void> {
    const fetched = await this.#request(url, (signal) =>
      this.fetching.fetch(url, { limit: ROBOTS_READ_LIMIT, signal }),
    );
    const file = fetched ?? { url, facts: { hops: [] }, body: new Uint8Array(), fetchedAt: Date.now() };
    await this.addFile(file);
    this.files.push(file);
  }

  async #loadPage(url: string, withLogin: boolean): Promise<ServedPage> {
    const fetched = await this.#request(url, (signal) => this.fetching.fetchPage(url, { withLogin, signal }));
    return this.readers.read(await this.#id, url, fetched);
  }

  /** The last answer. There is none if the host is not to be asked at all. */
  async #request(url: string, send: (signal: AbortSignal) => Promise<Fetched>): Promise<Fetched | undefined> {
    const id = await this.#id;
    let last: Fetched | undefined;
    for (let tries = 1; await this.readers.turn(id, url); tries++) {
      this.#wanted?.throwIfAborted();
      last = await send(this.#closing.signal);
      if (!(await this.readers.answered(id, url, last.facts, tries))) break;
    }
    this.#closing.signal.throwIfAborted();
    return last;
  }
}

const isOn = (origin: string) => (url: string) => new URL(url).origin === origin;
