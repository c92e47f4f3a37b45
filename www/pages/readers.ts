/** The core's page readers, wherever the core runs: in the workbench's worker, or in the background. */

import { pause } from "../async/pause";
import { type FetchFacts, type Need, PageReader, type ServedPage, type Trail } from "../engine/core";
import type { Fetched } from "../engine/fetched";
import { withSite } from "../engine/with-site";

export interface PageReaders {
  open(crawler: string): number;
  release(id: number): void;
  setRate(id: number, rate: number): void;
  need(id: number, trail: Trail): Need | undefined;
  /** Waits until the request may be made. False if it may not be made at all. */
  turn(id: number, url: string): Promise<boolean>;
  /** Whether to try again. */
  answered(id: number, url: string, facts: FetchFacts, tries: number): boolean;
  addFile(id: number, file: Fetched): void;
  /** Without `fetched`, the request was not made. */
  read(id: number, url: string, fetched: Fetched | undefined): ServedPage;
}

/** Runs before the WebAssembly has loaded. Its methods run after. */
export function createPageReaders(): PageReaders {
  const readers = new Map<number, PageReader>();
  let lastId = 0;
  const held = (id: number): PageReader => {
    const reader = readers.get(id);
    if (!reader) throw new Error("The page reader was released");
    return reader;
  };
  return {
    open(crawler) {
      readers.set(++lastId, new PageReader(crawler));
      return lastId;
    },
    release(id) {
      readers.get(id)?.free();
      readers.delete(id);
    },
    setRate: (id, rate) => held(id).setRate(rate),
    need: (id, trail) => held(id).need(trail),
    // The waiting is done here, since a browser slows the timers of a hidden tab, and not a worker's.
    async turn(id, url) {
      for (;;) {
        const wait = readers.get(id)?.turn(url, Date.now());
        if (!wait) return wait === 0;
        await pause(wait);
      }
    },
    answered: (id, url, facts, tries) => held(id).answered(url, facts, tries, Date.now()),
    addFile: (id, file) => withSite(file, (site) => held(id).addFile(file.url, site)),
    read: (id, url, fetched) => held(id).read(url, fetched?.facts, fetched?.body ?? new Uint8Array()),
  };
}
