import { useRef } from "preact/hooks";
import {
  type Conflict,
  Hosts,
  type Indexing,
  PageSignals,
  type Verdict,
} from "../../../../../www/engine/core";
import type { Check } from "../../../check";
import { originOf, visitSites, withinLimit } from "../requests/other-sites";
import { useTask } from "../use-task";
import { type Observed, observeTab, requestPage } from "./observe-page";

interface Judged {
  indexing: Indexing;
  conflicts: Conflict[];
  /** Of the canonical targets and the redirects, as far as their files have arrived. */
  verdicts: ReadonlyMap<string, Verdict>;
}

export interface Signals extends Observed, Judged {
  requesting: boolean;
  requestAgain(): void;
}

/** What the page says about indexing. `undefined` while it is being read. */
export function useSignals(check: Check): Signals | "failed" | undefined {
  const page = [check.tabId, check.isTabUrl, check.url];
  const observing = useTask<Observed>(check, ["observed", page], () => observeTab(check));
  const observed = observing.value;
  const judging = useTask<Judged>(
    check,
    ["judged", page, check.crawler, Boolean(observed), observed?.request?.at],
    observed && ((show) => judge(check, observed, show)),
  );
  // Judging starts within the frame. Without a value until then, the focused button would be unmounted.
  const shown = useRef<Judged | undefined>(undefined);
  shown.current = observed && (judging.value ?? (judging.state === "failed" ? undefined : shown.current));
  if (!observed || !shown.current) {
    return observing.state === "failed" || judging.state === "failed" ? "failed" : undefined;
  }
  return {
    ...observed,
    ...shown.current,
    requesting: observing.state === "busy",
    requestAgain: () => observing.run(() => requestPage(check, observed)),
  };
}

async function judge(
  check: Check,
  { facts, redirects }: Observed,
  show: (judged: Judged) => void,
): Promise<Judged> {
  const signals = new PageSignals(facts, check.crawler, Date.now());
  const hosts = new Hosts(check.crawler);
  try {
    const indexing = signals.indexing();
    const related = [...indexing.canonical.targets, ...redirects];
    const verdicts = new Map<string, Verdict>();
    const soFar = (): Judged => ({ indexing, conflicts: signals.conflicts(hosts, redirects), verdicts });
    await visitSites(check, withinLimit(check, related.map(originOf)).origins, (origin, site) => {
      hosts.add(origin, site);
      const urls = related.filter((url) => originOf(url) === origin);
      site.rulings(urls, check.crawler).forEach(({ verdict }, at) => {
        verdicts.set(urls[at] ?? "", verdict);
      });
      show(soFar());
    });
    return soFar();
  } finally {
    signals.free();
    hosts.free();
  }
}
