import { type BulkTest, type Expected, type KeyPages, PageContext, Site } from "../core";
import type { Fetched } from "../fetched";
import type { OpenFiles } from "./open-files";

/** All that was read of the pages of an open project. */
export interface ReadPages {
  keyPages: KeyPages;
  /** The robots.txt files that those needed. */
  files: Fetched[];
  /** The lists whose pages are checked. */
  lists: { test: number; crawler: string }[];
  /** How many pages of lists a share link lacks. */
  unshared?: number;
  expected: Expected[];
}

/** For one call of the core, which frees it. */
export function pageContext(
  open: OpenFiles,
  tests: { held(id: number): BulkTest },
  pages: ReadPages,
): PageContext {
  const context = new PageContext(pages.keyPages, pages.expected, open.live?.share(), open.draft, Date.now());
  for (const { url, facts, body } of pages.files) context.addFile(url, Site.fetched(facts, body));
  for (const { test, crawler } of pages.lists) context.addList(tests.held(test), crawler);
  context.addUnshared(pages.unshared ?? 0);
  return context;
}
