import { expose, transferHandlers } from "comlink";
import { createPageReaders } from "../../pages/readers";
import init, {
  type AiChoices,
  type Audit,
  type BulkTest,
  type Code,
  checkExpectations,
  crawlers,
  defaultRate,
  type Expectation,
  type ExpectationsReport,
  type FetchFacts,
  type FixChoice,
  governedOrigins,
  type Hosting,
  isAddressList,
  type KnownCrawler,
  type LeadAnswer,
  type ListLimits,
  type Liveness,
  type LogChoices,
  listLimits,
  type Notice,
  type Outcome,
  type Outline,
  type PageResult,
  type PlatformChoice,
  type Proposal,
  type Publishing,
  planKeyPages,
  type Refusal,
  type Report,
  type Review,
  type Ruling,
  readCrawlerName,
  reviewWithPages,
  type Savings,
  type Served,
  Site,
  type SiteContext,
  type SitemapLine,
  type SuggestOptions,
  writeExpectations,
} from "../core";
import type { Fetched } from "../fetched";
import { lineChanges } from "../line-changes";
import { publishingOf } from "../publishing";
import { type ReviewContext, siteContext } from "../reviews";
import { withSite } from "../with-site";
import { type AiAnswers, aiAnswers } from "./ai";
import { importExpectations, pastedUrls } from "./key-urls";
import { type LeadRequest, leadOf } from "./lead";
import { createListsApi, HeldTests } from "./lists";
import { HeldLogs, isLogFile, type StartedLog } from "./logs";
import { type Baseline, type Draft, OpenFiles } from "./open-files";
import { pageContext, type ReadPages } from "./pages";
import { withVersionedReplies } from "./reply";
import { suggestEdit, type WantedVerdicts } from "./suggestions";

const files = new OpenFiles();
const tests = new HeldTests();
const logs = new HeldLogs();

function withList({ list, ...known }: ReviewContext): ReviewContext<BulkTest> {
  return { ...known, platform: files.platform, list: list && { ...list, test: tests.held(list.test) } };
}

function contextOf(context: ReviewContext): SiteContext {
  return siteContext(withList(context));
}

export interface DraftHosting {
  hosting: Hosting;
  /** Present if the draft's managed lines are not those of the baseline. */
  served: Served | undefined;
}

/** What never changes while the worker runs. */
export interface EngineConstants {
  catalogue: KnownCrawler[];
  limits: ListLimits;
  /** Requests a second for each host. */
  defaultRate: number;
}

const setupApi = {
  /** Nothing else works before this resolves. */
  async start(): Promise<EngineConstants> {
    await init({ module_or_path: "core.wasm" });
    return { catalogue: crawlers(), limits: listLimits(), defaultRate: defaultRate() };
  },
  setBaseline: (version: number, baseline: Baseline | undefined): void =>
    files.setBaseline(version, baseline),
  setDraft: (version: number, draft: Draft): void => files.setDraft(version, draft),
};

/** Calls whose answer does not depend on the open files. */
const generalApi = {
  outcomeOf(facts: FetchFacts, body: Uint8Array): Outcome {
    const site = Site.fetched(facts, body);
    const { outcome } = site;
    site.free();
    return outcome;
  },
  fixFetched: (
    fetched: Fetched,
    choice: FixChoice,
    keyUrls: Expectation[],
    platform: PlatformChoice,
  ): Proposal =>
    withSite(fetched, (site) => {
      site.setUrl(fetched.url);
      return site.fix(choice, siteContext({ keyUrls, platform }));
    }),
  governedOrigins,
  planKeyPages,
  lineChanges,
  readCrawlerName,
  importExpectations,
  pastedUrls,
  writeExpectations,
  isAddressList,
  isLogFile,
  stepLog: logs.step.bind(logs),
  logUrls: logs.urls.bind(logs),
  releaseLog: logs.release.bind(logs),
};

/** Calls about the open files. The page makes them as `files.ask.…`, which checks the version. */
const filesApi = {
  outline: (crawler: string, first: number, last: number): Outline =>
    files.draft.outline(crawler, first, last),
  test: (url: string, crawler: string): { draft: Report; notices: Notice[]; live: Ruling | undefined } => ({
    notices: files.draft.outcome.notices,
    draft: files.draft.report(url, crawler),
    live: files.live?.isSeen ? files.live.rulings([url], crawler)[0] : undefined,
  }),
  ai: (url: string, choices: AiChoices, context: ReviewContext): AiAnswers =>
    aiAnswers(files.draft, url, choices, withList(context)),
  audit: (): Audit => files.draft.audit(files.platform),
  hosting: (): DraftHosting => ({
    hosting: files.draft.hosting(files.platform),
    served: files.live && files.draft.asServed(files.live, files.platform),
  }),
  /** Of an edit of the draft, or else of the draft. Either is to replace the baseline. */
  publishing: (edited?: Uint8Array): Publishing =>
    edited
      ? publishingOf(files.live, edited, files.platform)
      : files.draft.publishing(files.live?.share(), files.platform),
  liveness: (fetched: Fetched): Liveness => withSite(fetched, (site) => files.draft.liveness(site)),
  fix: (choice: FixChoice, context: ReviewContext): Proposal => files.draft.fix(choice, contextOf(context)),
  fixOne: (code: Code, index: number, context: ReviewContext): Proposal | undefined =>
    files.draft.fixOne(code, index, contextOf(context)),
  review: (context: ReviewContext, pages: ReadPages): Review | undefined =>
    files.live && reviewWithPages(contextOf(context), pageContext(files, tests, pages)),
  suggest: (wanted: WantedVerdicts, options: SuggestOptions, context: ReviewContext): Proposal | Refusal =>
    suggestEdit(files.draft, tests, wanted, options, withList(context)),
  lead: (request: LeadRequest, context: ReviewContext, pages: ReadPages): LeadAnswer =>
    leadOf(tests, logs, request, () => [contextOf(context), pageContext(files, tests, pages)]),
  pageResult: (list: number, crawler: string, pages: ReadPages): PageResult | undefined =>
    tests.held(list).pageResult(crawler, pageContext(files, tests, pages)),
  startLog: (logFiles: File[], choices: LogChoices): StartedLog => logs.start(files, logFiles, choices),
  logSavings: (id: number): Savings => logs.savings(id, files),
  checkExpectations: (expectations: Expectation[], origins: string[], pages: ReadPages): ExpectationsReport =>
    checkExpectations(expectations, origins, pageContext(files, tests, pages)),
  declaredSitemaps: (): SitemapLine[] => files.draft.sitemaps().filter(({ value }) => value),
};

export type SetupApi = typeof setupApi;
export type GeneralApi = typeof generalApi;
export type FilesApi = typeof filesApi;

/** After a trap, the core's memory cannot be trusted. The page hears of it as the worker's `error`. */
function reportTraps(): void {
  const thrown = transferHandlers.get("throw");
  if (!thrown) return;
  const serialize = (caught: unknown): [unknown, Transferable[]] => {
    const { value } = caught as { value: unknown };
    if (value instanceof WebAssembly.RuntimeError) reportError(value);
    return thrown.serialize(caught);
  };
  transferHandlers.set("throw", { ...thrown, serialize });
}

reportTraps();
const api = {
  ...setupApi,
  ...generalApi,
  ...filesApi,
  lists: createListsApi(files, tests),
  pages: createPageReaders(),
};
expose(withVersionedReplies(api, () => files.version));
