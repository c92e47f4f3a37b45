import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { latestValue } from "../../../async/job";
import { useAsync } from "../../../async/use-async";
import { useSettled } from "../../../async/use-settled";
import type { LogSummary } from "../../../engine/core";
import { dayOf, today } from "../../../engine/today";
import { useT } from "../../../i18n/context";
import { dayText } from "../../../i18n/date";
import type { TabProps } from "../tab";
import type { LogSource } from "./use-log";

/** A date field has a value after each digit of the year, and each would read the log again. */
const TYPING_PAUSE_MS = 600;

interface ChoicesProps {
  tab: TabProps;
  source: LogSource;
  /** The latest, so that the choices stay while the log is read again. */
  summary: LogSummary | undefined;
  onChange(source: LogSource): void;
}

/** Which host the file is for, and since when. */
export function Choices({ tab, source, summary, onChange }: ChoicesProps): JSX.Element {
  const t = useT();
  const { host, liveFile, project } = tab;
  const [typed, setTyped] = useState(source.since ?? "");
  const since = useSettled(typed, TYPING_PAUSE_MS) || undefined;
  useEffect(() => void (since !== source.since && onChange({ ...source, since })), [since]);
  // A cancelled reading brings the earlier date back.
  useEffect(() => void (since !== source.since && setTyped(source.since ?? "")), [source.since]);
  const live = project.base ? undefined : liveFile?.fetched;
  const changedAt = latestValue(useAsync(() => live && host.changedAt?.(live), [live]));
  const changedOn = changedAt === undefined ? undefined : dayOf(changedAt);
  const { hosts = [], judgedHosts = [], refusal } = summary ?? {};
  const isOpen = refusal?.code === "which-host";

  return (
    <div class="tool-row">
      {(isOpen || hosts.length > 1) && (
        <label class="tool-row muted">
          {t("bulk.column.host")}
          <select
            class="field log-choice"
            data-testid="log-host"
            value={source.host ?? ""}
            onChange={({ currentTarget }) => onChange({ ...source, host: currentTarget.value || undefined })}
          >
            <option value="">{isOpen || source.host ? "–" : judgedHosts.join(", ")}</option>
            {hosts.map(({ name, requests }) => (
              <option key={name} value={name}>
                {name} ({t("log.requestCount", { count: requests })})
              </option>
            ))}
          </select>
        </label>
      )}
      <label class="tool-row muted">
        {t("log.since")}
        <input
          type="date"
          class="field log-choice"
          data-testid="log-since"
          max={today()}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      {changedOn && changedOn !== typed && (
        <button
          type="button"
          class="link-button"
          data-testid="log-history"
          onClick={() => setTyped(changedOn)}
        >
          {t("log.since.history", { date: dayText(t, changedOn) })}
        </button>
      )}
    </div>
  );
}
