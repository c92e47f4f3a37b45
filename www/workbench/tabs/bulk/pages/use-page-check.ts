import pLimit from "p-limit";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type JobState, latestValue } from "../../../../async/job";
import { type Async, useAsync } from "../../../../async/use-async";
import { useJob } from "../../../../async/use-job";
import type { PageJob, PageOptions, PagePlan, PageResult, RowChoice } from "../../../../engine/core";
import { PAGES_AT_ONCE, PageRequests } from "../../../../pages/requests";
import { pageFetching } from "../../../state/use-read-pages";
import type { TabProps } from "../../tab";

/** The result is worked out again no more often while pages arrive. */
const REFRESH_MS = 500;

export interface PageChoices extends PageOptions {
  /** Requests a second for each host. */
  rate: number;
}

export interface PageRun extends Omit<PagePlan, "jobs"> {
  list: number;
  choices: PageChoices;
  total: number;
  waiting: Set<PageJob>;
  requests: PageRequests;
  /** How many of the robots.txt files of `requests` the list has. */
  filesGiven: number;
}

export interface PageCheck {
  /** Absent until the user has asked. */
  run: PageRun | undefined;
  /** Idle while it is paused. */
  state: JobState<void>;
  result: Async<PageResult | undefined>;
  /** Absent where pages cannot be read. */
  start: ((choice: RowChoice, choices: PageChoices) => void) | undefined;
  /** Reads the same pages anew, with the same choices. So do the other lists, which may have some of them too. */
  again(): void;
  /** The list was replaced, and its pages went with it. */
  isDropped: boolean;
  pause(): void;
  resume(): void;
}

/** Requests the pages of a list. `name` is that under which they count in the review. */
export function usePageCheck(tab: TabProps, name: string, list: number | undefined): PageCheck {
  const { host, engine, files, crawler, pages, actions } = tab;
  const job = useJob<void>();
  const [latest, setRun] = useState<PageRun>();
  const run = latest?.list === list ? latest : undefined;
  const [arrivals, setArrivals] = useState(0);
  const refreshedAt = useRef(0);
  useEffect(() => () => run?.requests.close(), [run]);
  useLayoutEffect(() => () => job.cancel(), [list]);
  const isRunning = job.state.status === "loading";
  const result = useAsync(
    () => run && files.ask.pageResult(run.list, crawler, pages.read),
    [
      run,
      run && files,
      run && pages.read.keyPages,
      run && pages.read.expected.length,
      crawler,
      arrivals,
      isRunning,
    ],
  );
  // What was read on a staging site has had its day when the comparison with that site ends.
  const isCompared = pages.read.keyPages.new.origins.includes(run?.choices.staging ?? "");
  const wasCompared = useRef<PageRun>();
  useLayoutEffect(() => {
    if (run && !isCompared && wasCompared.current === run) {
      job.cancel();
      setRun(undefined);
      engine.lists.clearPages(run.list).catch(console.warn);
    }
    wasCompared.current = isCompared ? run : undefined;
  }, [run, isCompared]);

  const work = (run: PageRun, signal: AbortSignal): Promise<unknown> =>
    pLimit(PAGES_AT_ONCE).map(run.waiting, async (planned) => {
      const { requests } = run;
      const [trail, live] = await Promise.all([
        requests.complete(planned.trail, signal),
        planned.live && requests.complete(planned.live, signal),
      ]);
      const added = engine.lists.addPage(
        run.list,
        { ...planned, trail, live },
        requests.files.slice(run.filesGiven),
      );
      run.filesGiven = requests.files.length;
      await added;
      run.waiting.delete(planned);
      if (performance.now() - refreshedAt.current < REFRESH_MS) return;
      refreshedAt.current = performance.now();
      setArrivals((last) => last + 1);
    });
  const fetching = pageFetching(host);
  const start =
    fetching && list !== undefined
      ? (choice: RowChoice, choices: PageChoices): void =>
          void job.run(async (signal) => {
            // The pages must not be judged by a robots.txt, or beside a home page, from before a mend.
            if (pages.read.keyPages.new.origins.length > 0) actions.fetchAgain();
            const { jobs, ...left } = await engine.lists.beginPages(
              list,
              choice,
              choices,
              pages.read.keyPages,
            );
            signal.throwIfAborted();
            const requests = new PageRequests(engine.pages, fetching, crawler);
            const waiting = new Set(jobs);
            // What the first plan left out is still not checked.
            const { pastLimit, unplaced } = choice === "read" && run ? run : left;
            const next = {
              ...{ pastLimit, unplaced },
              list,
              choices,
              total: jobs.length,
              waiting,
              requests,
              filesGiven: 0,
            };
            setRun(next);
            await requests.setRate(choices.rate);
            await work(next, signal);
          })
      : undefined;
  const again = useRef<() => void>();
  again.current = () => run && start?.("read", run.choices);
  // A review of a long list takes too long to follow every arrival.
  const settled = isRunning ? undefined : latestValue(result);
  const [isGo, count] = [
    settled?.conclusion === "go",
    Math.max(settled?.summary.read.urls ?? 0, run?.total ?? 0),
  ];
  useLayoutEffect(() => {
    pages.shareList(
      name,
      run && { test: run.list, crawler, count, isGo, checkAgain: () => again.current?.() },
    );
    return () => pages.shareList(name, undefined);
  }, [run, crawler, isRunning, isGo, count]);
  return {
    again() {
      for (const list of pages.lists) list.checkAgain();
    },
    isDropped: latest !== undefined && list !== undefined && !run,
    run,
    state: job.state,
    result,
    start,
    pause: () => job.cancel(),
    resume: () => void (run && job.run(async (signal) => void (await work(run, signal)))),
  };
}
