import { loadOnce } from "../../../../www/async/load-once";
import { AccessByOrigin, type PageAnswer, type Verdict } from "../../../../www/engine/core";
import { tellBadge } from "../../../messaging/requests";
import { evidenceOf, type KnownPage, type PageRequest } from "../../../page/known-page";
import type { Check } from "../../check";
import { limitOrigins, originOf, visitSites } from "../../requests/other-sites";
import { requestServed } from "../../requests/served-page";
import { pageKey, type SharedJob, useSharedJob } from "../../use-shared-job";
import { useAsCrawler } from "../file/use-as-crawler";
import { usePage } from "./use-page";

/** Most other hosts answer within this, and the card then shows one answer and not two in a row. */
const PATIENCE_MS = 800;

interface Evaluated extends KnownPage, PageAnswer {
  /** Of the canonical targets and the redirects, as far as their files have arrived. */
  verdicts: ReadonlyMap<string, Verdict>;
}

export interface Signals extends Evaluated {
  /** Another host's robots.txt, or the canonical's target, is still on its way. */
  isPartial: boolean;
  requesting: boolean;
  requestAgain(): void;
}

/** So that another crawler, or a page that finishes loading, does not request the target again. */
const targetsByPage = new WeakMap<Check["site"], Map<string, Promise<PageRequest>>>();

/** Reads what the page says about indexing, then has the core evaluate it for the crawler. */
export function useSignals(check: Check): Omit<SharedJob<Signals>, "run"> {
  const observing = usePage(check);
  const observed = observing.value;
  const visited = useAsCrawler(check).value?.visit;
  const evaluating = useSharedJob<Evaluated>(
    check,
    ["evaluate", pageKey(check), check.crawler, visited],
    observed &&
      ((signal, showPartial) =>
        evaluatePage(check, { ...observed, visit: visited ?? observed.visit }, signal, showPartial)),
    observed,
  );
  const failed = [observing, evaluating].find(({ status }) => status === "failed");
  const { retry } = failed ?? observing;
  if (failed || !observed || !evaluating.value)
    return { status: failed ? "failed" : "loading", value: undefined, retry };
  const value = {
    ...evaluating.value,
    isPartial: evaluating.status === "loading",
    requesting: observing.status === "loading",
    requestAgain: observing.request,
  };
  return { status: "ready", value, retry };
}

async function evaluatePage(
  check: Check,
  given: KnownPage,
  signal: AbortSignal,
  showPartial: (result: Evaluated) => void,
): Promise<Evaluated> {
  const { site, crawler, tab } = check;
  const verdicts = new Map<string, Verdict>();
  const access = new AccessByOrigin(crawler);
  let page = given;
  const soFar = (): Evaluated => {
    check.signal.throwIfAborted();
    return { ...page, ...access.pageAnswer(site, evidenceOf(page, crawler), Date.now()), verdicts };
  };
  let timer: number | undefined;
  try {
    access.add(check.url, site);
    const first = soFar();
    timer = window.setTimeout(() => showPartial(first), PATIENCE_MS);
    const related = [...first.indexing.canonical.targets, ...page.redirects.map(({ url }) => url)];
    const { origins } = limitOrigins(check, related.map(originOf));
    await visitSites(check, origins, (origin, other) => {
      access.add(origin, other);
      const urls = related.filter((url) => originOf(url) === origin);
      other.rulings(urls, crawler).forEach(({ verdict }, at) => {
        verdicts.set(urls[at] ?? "", verdict);
      });
    });
    const target = soFar().canonicalToRequest;
    if (target) page = { ...page, target: await requestTarget(check, page, target) };
    if (tab?.id !== undefined && !signal.aborted) tellBadge(tab.id, { ...page, consulted: origins });
    return soFar();
  } finally {
    clearTimeout(timer);
    access.free();
  }
}

function requestTarget(check: Check, page: KnownPage, url: string): Promise<PageRequest> {
  const requests = targetsByPage.get(check.site) ?? new Map();
  targetsByPage.set(check.site, requests);
  return loadOnce(requests, JSON.stringify([pageKey(check), url]), () => requestServed(check, page, url));
}
