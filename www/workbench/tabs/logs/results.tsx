import { TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useT } from "../../../i18n/context";
import { Banner } from "../../../review/banner";
import { Message } from "../../../ui/message";
import type { TabProps } from "../tab";
import { CrawlerTable } from "./crawler-table";
import { FieldPicker } from "./field-picker";
import { UnreadTable, Violations } from "./tables";
import { answerText, lineCounts, noteText, savingsText, totalsLines } from "./text";
import type { JudgedLog, LogSource } from "./use-log";

const VIEWS = ["crawlers", "violations", "unread"] as const;

interface LogResultsProps {
  tab: TabProps;
  log: JudgedLog;
  /** The savings are those of the draft as it is. */
  isCurrent: boolean;
  onChange(source: LogSource): void;
}

export function LogResults({ tab, log, isCurrent, onChange }: LogResultsProps): JSX.Element {
  const t = useT();
  const { summary, savings, source } = log;
  const { refusal, notes, doubts, crawlers, violations, unread, warnings, sample } = summary;
  const lists = { crawlers, violations, unread };
  const views = VIEWS.filter((id) => lists[id].length > 0);
  const [chosen, setView] = useState<(typeof VIEWS)[number]>("crawlers");
  const view = views.includes(chosen) ? chosen : views[0];
  const readAgain = { label: t("log.readAgain"), run: () => onChange({ ...source }) };
  const remarks = [
    ...(log.isJudgedByDraft && !refusal ? [t("log.byDraft")] : []),
    ...lineCounts(t, summary),
    ...notes.slice(doubts + warnings).map((note) => noteText(t, note)),
  ];

  return (
    <div class="bulk-results" data-testid="log" aria-busy={!isCurrent}>
      <div role="status" data-testid="log-answer">
        <Banner conclusion={summary.conclusion} title={answerText(t, summary)}>
          {!refusal && totalsLines(t, summary).map((line) => <p key={line}>{line}</p>)}
          {notes.slice(doubts, doubts + warnings).map((note) => (
            <p key={JSON.stringify(note)} class="log-warning">
              <TriangleAlert size={15} aria-hidden="true" />
              {noteText(t, note)}
            </p>
          ))}
        </Banner>
      </div>
      {sample?.hasTarget && <FieldPicker {...{ sample, source, onChange }} />}
      {notes.slice(0, doubts).map((note) => (
        <Message key={JSON.stringify(note)} tone="warning">
          {noteText(t, note)}
        </Message>
      ))}
      {log.isStale && (
        <Message tone="warning" action={readAgain}>
          {t("log.stale")}
        </Message>
      )}
      {savings && !refusal && (
        <Message action={savings.leftOut > 0 && !log.isJudgedByDraft ? readAgain : undefined}>
          {savingsText(t, savings)}
        </Message>
      )}
      {view && (
        <>
          <div class="tool-row">
            <div class="bulk-views">
              {views.map((id) => (
                <button
                  key={id}
                  type="button"
                  data-view={id}
                  data-tone="plain"
                  aria-pressed={id === view}
                  onClick={() => setView(id)}
                >
                  {t(`log.view.${id}`)}
                </button>
              ))}
            </div>
          </div>
          {view === "violations" ? (
            <Violations summary={summary} />
          ) : (
            <div class="bulk-frame">
              {view === "crawlers" && (
                <CrawlerTable {...{ tab, log, onChange }} onViolations={() => setView("violations")} />
              )}
              {view === "unread" && <UnreadTable summary={summary} />}
            </div>
          )}
        </>
      )}
      {remarks.length > 0 && <p class="muted">{remarks.join(" ")}</p>}
    </div>
  );
}
