import type { JSX } from "preact";
import { useT } from "../../../i18n/context";
import { Progress } from "./progress";
import type { HostFetching } from "./use-hosts";
import type { Judging } from "./use-judging";

interface StatusLineProps {
  judging: Judging;
  hosts: HostFetching;
  urls: number;
  /** What the line says when nothing is under way. */
  idle: string;
}

/** One line under the table, so that work which starts or ends moves nothing. */
export function StatusLine({ judging, hosts, urls, idle }: StatusLineProps): JSX.Element {
  const t = useT();
  if (judging.state === "stopped") {
    return (
      <span role="status">
        {t(judging.result ? "bulk.stopped.stale" : "bulk.stopped")}{" "}
        <button type="button" class="link-button" data-testid="resume" onClick={judging.resume}>
          {t("bulk.resume")}
        </button>
      </span>
    );
  }
  // A run that ends within its first step would only flicker.
  if (judging.state === "judging" && (judging.judged > 0 || !judging.result)) {
    const done = Math.min(judging.judged, urls);
    return (
      <Progress
        label={t("bulk.judging", { done, total: urls })}
        share={done / (urls || 1)}
        onCancel={judging.cancel}
      />
    );
  }
  if (hosts.progress) {
    const { done, total } = hosts.progress;
    return (
      <Progress
        label={t("bulk.fetchingHosts", { done, total })}
        share={done / total}
        onCancel={hosts.cancel}
      />
    );
  }
  return (
    <span class="muted" role="status">
      {idle}
    </span>
  );
}
