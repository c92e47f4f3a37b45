import type { JSX } from "preact";
import { latestValue } from "../../../async/job";
import { useT } from "../../../i18n/context";
import { cappedList } from "../../../i18n/list-text";
import { DropZone, FileButton } from "../../../ui/drop-zone";
import { Failed } from "../../../ui/failed";
import { Progress } from "../bulk/progress";
import type { PanelProps } from "../tab";
import { Choices } from "./choices";
import { LogResults } from "./results";
import type { LogModel } from "./use-log";
import "./logs.css";

/** The files of a folder go by the folder's name. */
const nameOrFolder = (file: File): string => (file.webkitRelativePath || file.name).replace(/\/.*/s, "");

export function LogsPanel({ model, ...tab }: PanelProps<LogModel>): JSX.Element {
  const t = useT();
  const { source, setSource, open, cancel, reading, answer } = model;
  const log = latestValue(answer);
  const choose = (label: string): JSX.Element => (
    <>
      <FileButton label={label} testId="log-file" multiple onFiles={open} />
      <FileButton label={t("log.chooseFolder")} testId="log-folder" folder onFiles={open} />
    </>
  );
  const name = cappedList(t, [...new Set(source?.files.map(nameOrFolder))], 1);

  return (
    <DropZone class="bulk-panel" folders onFiles={open}>
      {source ? (
        <div class="tool-row">
          <h2>{name}</h2>
          <span class="push" />
          {choose(t("log.another"))}
        </div>
      ) : (
        <div class="drop-box stack">
          <h2>{t("log.title")}</h2>
          <p>{t("log.intro")}</p>
          <div class="tool-row">{choose(t("bulk.choose"))}</div>
          <p class="muted">{t("log.hint")}</p>
        </div>
      )}
      {source && (
        <Choices {...{ tab, source }} summary={latestValue(reading)?.summary} onChange={setSource} />
      )}
      {answer.status === "failed" && <Failed retry={answer.retry} />}
      {source && reading.status === "loading" && (
        <Progress label={t("bulk.reading", { name })} share={reading.progress} onCancel={cancel} />
      )}
      {log && log.source === source && (
        <LogResults {...{ tab, log }} isCurrent={answer.status === "ready"} onChange={setSource} />
      )}
    </DropZone>
  );
}
