import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { latestValue } from "../../async/job";
import { useT } from "../../i18n/context";
import type { Translator } from "../../i18n/translator";
import { ErrorBoundary } from "../../ui/error-boundary";
import { Failed } from "../../ui/failed";
import type { Badge } from "../../ui/tabs";
import type { ReportPart } from "../report/compile";
import type { Tab, TabModel, TabProps } from "../tabs/tab";

/** What a tab shows outside its panel. */
export interface TabOutput {
  badge: Badge | "failed" | undefined;
  /** Stays `loading` while the report is closed. */
  reportPart: ReportPart;
}

export type SharedTabProps = Omit<TabProps, "active">;

interface TabHostProps {
  tab: Tab;
  shared: SharedTabProps;
  active: boolean;
  /** Must stay the same function. */
  onOutput(id: string, output: TabOutput): void;
}

/** Runs one tab. It is drawn again only for its own state or for new props, never because the shell is. */
export function TabHost({ tab, shared, active, onOutput }: TabHostProps): JSX.Element {
  return useMemo(
    () => (
      <ErrorBoundary fallback={(retry) => <BrokenTab {...{ tab, retry, onOutput }} />}>
        <RunningTab {...{ tab, onOutput }} props={{ ...shared, active }} />
      </ErrorBoundary>
    ),
    [shared, active],
  );
}

interface RunningTabProps extends Pick<TabHostProps, "tab" | "onOutput"> {
  props: TabProps;
}

function RunningTab({ tab, props, onOutput }: RunningTabProps): JSX.Element {
  const t = useT();
  const model = tab.useModel(props);
  const { answer } = model;
  const result = answer.status === "failed" ? answer.error : latestValue(answer);
  // Not made in the effect: when an effect throws, Preact drops the other tabs' effects too.
  const output = useMemo(() => outputOf(t, tab, props, model), [answer.status, result, props, t]);
  useLayoutEffect(() => onOutput(tab.id, output), [output]);
  // A boundary of its own, so that a fault in drawing keeps the model, such as a loaded list.
  return (
    <ErrorBoundary>
      <tab.Panel {...props} model={model} />
    </ErrorBoundary>
  );
}

interface BrokenTabProps extends Pick<TabHostProps, "tab" | "onOutput"> {
  retry(): void;
}

function BrokenTab({ tab, retry, onOutput }: BrokenTabProps): JSX.Element {
  const t = useT();
  useLayoutEffect(() => onOutput(tab.id, failedOutput(t, tab, retry)), [t]);
  return <Failed retry={retry} />;
}

function failedOutput(t: Translator, tab: Tab, retry: () => void): TabOutput {
  return { badge: "failed", reportPart: { status: "failed", id: tab.id, title: t(tab.label), retry } };
}

function outputOf(t: Translator, tab: Tab, props: TabProps, { answer }: TabModel<unknown>): TabOutput {
  if (answer.status === "failed") return failedOutput(t, tab, answer.retry);
  const shown = latestValue(answer);
  const badge = shown === undefined ? undefined : tab.badge?.(shown, t);
  if (answer.status === "loading" || !props.reporting) return { badge, reportPart: { status: "loading" } };
  return {
    badge,
    reportPart: { status: "ready", id: tab.id, section: tab.report?.section(answer.value, t, props) },
  };
}
