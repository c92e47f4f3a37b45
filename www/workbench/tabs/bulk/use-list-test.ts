import { useMemo, useState } from "preact/hooks";
import type { BulkOptions } from "../../../engine/workbench";
import type { TabModel, TabProps } from "../tab";
import { type ListOptions, NO_OPTIONS } from "./options";
import { type HostFetches, useHosts } from "./use-hosts";
import { type ListLoader, type ListSource, useListLoader } from "./use-list-loader";
import { type ListVerdicts, useVerdicts, type VerdictRun } from "./use-verdicts";

/** A list's verdicts and the work behind them. The answer is `undefined` while there is no list. */
export interface ListTest<Source = ListSource> extends TabModel<ListVerdicts<Source> | undefined> {
  options: ListOptions;
  setOptions(options: ListOptions): void;
  bulkOptions: BulkOptions;
  hosts: HostFetches;
  run: VerdictRun<Source>;
}

export interface ListModel<Source, Progress> extends ListTest<Source> {
  loader: ListLoader<Source, Progress>;
}

/** The model of a tab that loads a list of URLs and judges it. */
export function useListTest<Source extends ListSource, Progress>(
  props: TabProps,
): ListModel<Source, Progress> {
  const loader = useListLoader<Source, Progress>(props.engine);
  const [options, setOptions] = useState(NO_OPTIONS);
  const bulkOptions = useMemo(
    () => ({ ...options, crawlers: [...new Set([props.crawler, ...options.crawlers])] }),
    [props.crawler, options],
  );
  const hosts = useHosts(props, loader.source?.list);
  const run = useVerdicts(props, loader.source, bulkOptions, hosts.rounds);
  const loadFailure = loader.state.status === "failed" && { ...loader.state, retry: loader.retry };
  const hostFailure = hosts.state.status === "failed" && hosts.state;
  return {
    answer: loadFailure || hostFailure || run.state,
    loader,
    options,
    setOptions,
    bulkOptions,
    hosts,
    run,
  };
}
