import type { JSX } from "preact";
import { useT } from "../../../i18n/context";
import { Progress } from "./progress";
import type { HostFetches } from "./use-hosts";
import type { VerdictRun } from "./use-verdicts";

interface StatusLineProps {
  run: VerdictRun;
  hosts: HostFetches;
  urls: number;
  /** What the line says when nothing is under way. */
  idle: string;
}

/** One line under the table, so that work which starts or ends moves nothing. */
export function StatusLine({ run, hosts, urls, idle }: StatusLineProps): JSX.Element {
  const t = useT();
  const { state } = run;
  if (state.status === "loading" && run.stopped) {
    return (
      <span role="status">
        {t(state.previous ? "bulk.stopped.stale" : "bulk.stopped")}{" "}
        <button type="button" class="link-button" data-testid="resume" onClick={run.resume}>
          {t("bulk.resume")}
        </button>
      </span>
    );
  }
  // A run that ends within its first step would only flicker.
  if (state.status === "loading" && (state.progress || !state.previous)) {
    const done = Math.min(state.progress ?? 0, urls);
    return (
      <Progress
        label={t("bulk.judging", { done, total: urls })}
        share={done / (urls || 1)}
        onCancel={run.stop}
      />
    );
  }
  if (hosts.progress) {
    const { done, total } = hosts.progress;
    return (
      <Progress label={t("bulk.fetchingHosts", { done, total })} share={done / total} onCancel={hosts.stop} />
    );
  }
  return (
    <span class="muted" role="status">
      {idle}
    </span>
  );
}
