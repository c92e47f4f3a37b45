import { useRef } from "preact/hooks";
import {
  AccessByOrigin,
  type Conflict,
  type Indexing,
  PageSignals,
  type Verdict,
} from "../../../../../www/engine/core";
import type { Check } from "../../../check";
import { type SharedJob, useSharedJob } from "../../../use-shared-job";
import { limitOrigins, originOf, visitSites } from "../requests/other-sites";
import { type ObservedPage, observeTab, requestPage } from "./observe-page";

interface IndexingResult {
  indexing: Indexing;
  conflicts: Conflict[];
  /** Of the canonical targets and the redirects, as far as their files have arrived. */
  verdicts: ReadonlyMap<string, Verdict>;
}

export interface Signals extends ObservedPage, IndexingResult {
  requesting: boolean;
  requestAgain(): void;
}

/** Reads what the page says about indexing, then has the core evaluate it for the crawler. */
export function useSignals(check: Check): Omit<SharedJob<Signals>, "run"> {
  const page = [check.tabId, check.isTabUrl, check.url];
  const observing = useSharedJob<ObservedPage>(check, ["observe", page], () => observeTab(check));
  const observed = observing.value;
  const evaluating = useSharedJob<IndexingResult>(
    check,
    ["evaluate", page, check.crawler, Boolean(observed), observed?.request?.at],
    observed && ((_, showPartial) => evaluatePage(check, observed, showPartial)),
  );
  const failed = [observing, evaluating].find(({ status }) => status === "failed");
  // The next result comes before the next frame. Keeping the last until then keeps a focused button mounted.
  const lastResult = useRef<IndexingResult | undefined>(undefined);
  lastResult.current = observed && !failed ? (evaluating.value ?? lastResult.current) : undefined;

  const { retry } = failed ?? observing;
  if (!observed || !lastResult.current)
    return { status: failed ? "failed" : "loading", value: undefined, retry };
  const value = {
    ...observed,
    ...lastResult.current,
    requesting: observing.status === "loading",
    requestAgain: () => observing.run(() => requestPage(check, observed)),
  };
  return { status: "ready", value, retry };
}

async function evaluatePage(
  check: Check,
  { facts, redirects }: ObservedPage,
  showPartial: (result: IndexingResult) => void,
): Promise<IndexingResult> {
  const signals = new PageSignals(facts, check.site, check.crawler, Date.now());
  const access = new AccessByOrigin(check.crawler);
  try {
    const indexing = signals.indexing();
    const related = [...indexing.canonical.targets, ...redirects];
    const verdicts = new Map<string, Verdict>();
    const soFar = (): IndexingResult => ({
      indexing,
      conflicts: signals.conflicts(access, redirects),
      verdicts,
    });
    await visitSites(check, limitOrigins(check, related.map(originOf)).origins, (origin, site) => {
      access.add(origin, site);
      const urls = related.filter((url) => originOf(url) === origin);
      site.rulings(urls, check.crawler).forEach(({ verdict }, at) => {
        verdicts.set(urls[at] ?? "", verdict);
      });
      showPartial(soFar());
    });
    return soFar();
  } finally {
    signals.free();
    access.free();
  }
}
