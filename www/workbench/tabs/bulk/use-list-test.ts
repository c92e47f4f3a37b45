import { useMemo, useState } from "preact/hooks";
import { latestValue } from "../../../async/job";
import type { BulkOptions, PageResult } from "../../../engine/core";
import type { ListOptions } from "../../state/kept-lists";
import { useSiteOrigins } from "../../state/site-origins";
import type { TabModel, TabProps } from "../tab";
import { NO_OPTIONS } from "./options";
import { type PageCheck, type PageRun, usePageCheck } from "./pages/use-page-check";
import { type HostFetches, useHosts } from "./use-hosts";
import { type ListLoader, type ListSource, useListLoader } from "./use-list-loader";
import { type ListVerdicts, useVerdicts, type VerdictRun } from "./use-verdicts";

export interface CheckedPages {
  result: PageResult;
  run: PageRun;
}

export interface ListAnswer<Source = ListSource> extends ListVerdicts<Source> {
  pages: CheckedPages | undefined;
}

/** A list's verdicts and the work behind them. The answer is `undefined` while there is no list. */
export interface ListTest<Source = ListSource> extends TabModel<ListAnswer<Source> | undefined> {
  options: ListOptions;
  setOptions(options: ListOptions): void;
  bulkOptions: BulkOptions;
  hosts: HostFetches;
  run: VerdictRun<Source>;
  pageCheck: PageCheck;
}

export interface ListModel<Source, Progress> extends ListTest<Source> {
  loader: ListLoader<Source, Progress>;
}

/** The model of a tab that loads a list of URLs and judges it. */
export function useListTest<Source extends ListSource, Progress>(
  props: TabProps,
  name: string,
): ListModel<Source, Progress> {
  const loader = useListLoader<Source, Progress>(props.engine);
  const [options, setOptions] = useState(NO_OPTIONS);
  const list = loader.source?.list;
  const ownOrigins = useSiteOrigins(props.project.origin, props.liveFile);
  // The draft is to replace the file of a site that it is compared with, so it judges that site's URLs.
  const { base } = props.files.sides;
  const baseOrigins = useSiteOrigins(undefined, base?.kind === "fetched" ? base.file : undefined);
  const siteOrigins = useMemo(() => [...new Set([...ownOrigins, ...baseOrigins])], [ownOrigins, baseOrigins]);
  const chosenOrigin = list?.hosts.find(({ origin }) => origin === options.chosenOrigin)?.origin;
  const bulkOptions = useMemo(() => {
    const crawlers = [...new Set([props.crawler, ...options.crawlers])];
    return { ...options, crawlers, siteOrigins, chosenOrigin };
  }, [props.crawler, options, siteOrigins, chosenOrigin]);
  // A draft without a site judges every host until one is chosen, so no other file is needed before that.
  const hosts = useHosts(props, siteOrigins.length > 0 || chosenOrigin ? list : undefined, siteOrigins);
  const run = useVerdicts(props, loader.source, bulkOptions, hosts.rounds);
  const loadFailure = loader.state.status === "failed" && { ...loader.state, retry: loader.retry };
  const hostFailure = hosts.state.status === "failed" && hosts.state;
  const pageCheck = usePageCheck(props, name, list?.id);
  const pageFailure = pageCheck.result.status === "failed" && pageCheck.result;
  const [verdicts, result] = [latestValue(run.state), latestValue(pageCheck.result)];
  const value = useMemo(
    () => verdicts && { ...verdicts, pages: result && pageCheck.run && { result, run: pageCheck.run } },
    [verdicts, result, pageCheck.run],
  );
  const { retry } = run.state;
  const isReady = run.state.status === "ready" && (!pageCheck.run || pageCheck.result.status === "ready");
  const verdictFailure = run.state.status === "failed" && run.state;
  return {
    answer:
      loadFailure ||
      hostFailure ||
      verdictFailure ||
      pageFailure ||
      (isReady ? { status: "ready", value, retry } : { status: "loading", previous: value, retry }),
    pageCheck,
    loader,
    options,
    setOptions,
    bulkOptions,
    hosts,
    run,
  };
}
