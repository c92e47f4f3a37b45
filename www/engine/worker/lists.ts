import type { Language } from "../../i18n/languages";
import { loadTranslator } from "../../i18n/translator";
import { pageCells } from "../../pages/cells";
import {
  type BulkOptions,
  type BulkSummary,
  BulkTest,
  type ChosenUrls,
  type CsvLabels,
  type GroupBy,
  type HostView,
  type JudgedBy,
  type KeyPages,
  type ListChoice,
  type ListError,
  type ListView,
  listLimits,
  type PageJob,
  type PageOptions,
  type PagePlan,
  type RowChoice,
  type RowFilter,
  type RowPage,
  Site,
  type SitemapRequest,
  SitemapWalk,
  type UrlGroups,
  type WalkProgress,
} from "../core";
import type { Fetched } from "../fetched";
import type { OpenFiles } from "./open-files";
import { pageContext, type ReadPages } from "./pages";
import { orRefusal } from "./refusal";

/** Long work is done in steps this long, so that the worker can answer other calls in between. */
export const STEP_MS = 30;

/** A list that the worker holds until it is released. */
export interface HeldList {
  id: number;
  view: ListView;
  hosts: HostView[];
}

export interface RefusedFile {
  name: string;
  error: ListError | { code: "unreadable" };
}

/** The page calls these as `engine.lists.…`. */
export interface ListsApi {
  read(file: File, choice: ListChoice, origin: string | undefined): Promise<HeldList | RefusedFile>;
  /** Frees a list, or a walk that will not be finished. */
  release(id: number): void;
  /** Gives a host its robots.txt. `undefined` says that it is one of the origins that the live file governs. */
  settleHost(id: number, host: number, fetched: Fetched | undefined): void;
  /** Reads the open files, so it is called as `files.ask.lists.begin`. Returns which one judges the own origin. */
  begin(id: number, bulkOptions: BulkOptions, edited: boolean, pages: ReadPages): JudgedBy;
  /** The number of URLs judged, or the result once all are. */
  step(id: number): number | BulkSummary | undefined;
  page(id: number, filter: RowFilter, start: number, count: number): RowPage | undefined;
  groups(id: number, filter: RowFilter, by: GroupBy, weight: number | undefined): UrlGroups;
  chosen(id: number, choice: RowChoice, limit: number): ChosenUrls;
  csv(id: number, filter: RowFilter, labels: CsvLabels, language: Language): Promise<Blob>;
  beginPages(id: number, choice: RowChoice, options: PageOptions, sides: KeyPages): PagePlan;
  clearPages(id: number): void;
  /** With the robots.txt files that have arrived since the last call. */
  addPage(id: number, job: PageJob, files: Fetched[]): void;
  startWalk(urls: string[], files: File[]): Promise<{ id: number; progress: WalkProgress } | RefusedFile>;
  nextSitemap(id: number): SitemapRequest | undefined;
  sitemapFetched(id: number, sitemap: number, fetched: Fetched): WalkProgress | undefined;
  finishWalk(id: number, origin: string | undefined): [HeldList, WalkProgress] | undefined;
}

export class HeldTests extends Map<number, BulkTest> {
  held(id: number): BulkTest {
    const test = this.get(id);
    if (!test) throw new Error("The worker no longer holds the list");
    return test;
  }
}

/** Runs before the WebAssembly has loaded. Its methods run after. */
export function createListsApi(openFiles: OpenFiles, tests: HeldTests): ListsApi {
  const walks = new Map<number, SitemapWalk>();
  let lastId = 0;
  const hold = (test: BulkTest): HeldList => {
    tests.set(++lastId, test);
    return { id: lastId, view: test.view(), hosts: test.hosts() };
  };
  return {
    read: (file, choice, origin) =>
      withBytes(file, listLimits().listBytes, (bytes) => hold(BulkTest.read(bytes, choice, origin))),
    release(id) {
      tests.get(id)?.free();
      tests.delete(id);
      walks.get(id)?.free();
      walks.delete(id);
    },
    settleHost: (id, host, fetched) =>
      tests.get(id)?.settleHost(host, fetched && Site.fetched(fetched.facts, fetched.body)),
    begin(id, bulkOptions, edited, pages) {
      const isSetAside = pageContext(openFiles, tests, { ...pages, lists: [] }).isClosedOnPurpose();
      return tests
        .held(id)
        .begin(bulkOptions, openFiles.draft, openFiles.live?.share(), edited && !isSetAside);
    },
    step(id) {
      const test = tests.held(id);
      const deadline = performance.now() + STEP_MS;
      let judged = 0;
      const isDone = test.judge((soFar) => {
        judged = soFar;
        return performance.now() < deadline;
      });
      return isDone ? test.summary() : judged;
    },
    page: (id, filter, start, count) => tests.get(id)?.page(filter, start, count),
    groups: (id, filter, by, weight) => tests.held(id).groups(filter, by, weight),
    chosen: (id, choice, limit) => tests.held(id).chosen(choice, limit),
    async csv(id, filter, labels, language) {
      const t = labels.pageColumns ? await loadTranslator(language) : undefined;
      const chunks = tests.held(id).csv(filter, labels, (page) => (t ? pageCells(t, page) : []));
      return new Blob(chunks as Uint8Array<ArrayBuffer>[]);
    },
    beginPages: (id, choice, options, sides) => tests.held(id).beginPages(choice, options, sides),
    clearPages: (id) => tests.get(id)?.clearPages(),
    addPage(id, job, files) {
      const test = tests.held(id);
      for (const { url, facts, body } of files) test.addPageFile(url, Site.fetched(facts, body));
      test.addPage(job);
    },
    async startWalk(urls, files) {
      const walk = new SitemapWalk();
      for (const url of urls) walk.addUrl(url);
      for (const file of files) {
        const refusal = await withBytes(file, listLimits().sitemapBytes, (bytes) =>
          walk.addFile(file.name, bytes),
        );
        if (!refusal) continue;
        walk.free();
        return refusal;
      }
      walks.set(++lastId, walk);
      return { id: lastId, progress: walk.progress() };
    },
    nextSitemap: (id) => walks.get(id)?.nextRequest(),
    sitemapFetched(id, sitemap, { facts, body }) {
      walks.get(id)?.fetched(sitemap, facts, body);
      return walks.get(id)?.progress();
    },
    finishWalk(id, origin) {
      const walk = walks.get(id);
      walks.delete(id);
      const progress = walk?.progress();
      return walk && progress && [hold(walk.intoTest(origin)), progress];
    },
  };
}

/** A file past the limit is refused unread. */
async function withBytes<T>(
  file: File,
  limit: number,
  use: (bytes: Uint8Array) => T,
): Promise<T | RefusedFile> {
  const { name } = file;
  if (file.size > limit) return { name, error: { code: "too-large", megabytes: limit / 2 ** 20 } };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { name, error: { code: "unreadable" } };
  const used = orRefusal<{ value: T }, ListError>(() => ({ value: use(new Uint8Array(buffer)) }));
  return "value" in used ? used.value : { name, error: used };
}
