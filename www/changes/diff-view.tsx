import { CircleCheck, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import type { Change, Diff, DiffRow } from "../engine/core";
import { useT } from "../i18n/context";
import { PagedList } from "../ui/paged-list";
import { VerdictIcon } from "../ui/verdict";
import { RuleLink } from "./rule-link";
import { crawlerLabel, inReadingOrder } from "./text";
import "./diff-view.css";

interface DiffViewProps {
  diff: Diff;
  /** Its row comes first. */
  crawler?: string;
  /** Shows a line of the new file. Without it, line numbers are plain text. */
  onReveal?: (line: number) => void;
}

/** What becomes blocked and what becomes allowed, for each set of crawlers that fare alike. */
export function DiffView({ diff, crawler, onReveal }: DiffViewProps): JSX.Element {
  const t = useT();
  return (
    <div class="diff" data-testid="diff">
      {!diff.complete && (
        <p class="diff-note" data-tone="warning">
          <TriangleAlert size={16} aria-hidden="true" />
          {t("changes.incomplete", { checked: diff.checked, total: diff.total })}
        </p>
      )}
      {diff.complete && diff.rows.length === 0 && (
        <p class="diff-note" data-tone="good">
          <CircleCheck size={16} aria-hidden="true" />
          {t("changes.none")}
        </p>
      )}
      <PagedList items={inReadingOrder(diff.rows, crawler)} first={6}>
        {(row) => <Row key={row.crawlers[0]} row={row} onReveal={onReveal} />}
      </PagedList>
    </div>
  );
}

type Reveal = Pick<DiffViewProps, "onReveal">;

function Row({ row, onReveal }: { row: DiffRow } & Reveal): JSX.Element {
  const t = useT();
  return (
    <div class="diff-row">
      <div class="diff-crawlers">
        <PagedList items={row.crawlers} first={4}>
          {(name) => (
            <span key={name} class="diff-crawler">
              {crawlerLabel(t, name)}
            </span>
          )}
        </PagedList>
      </div>
      {(["blocked", "allowed"] as const).map((verdict) => {
        const changes = row.changes.filter((change) => change.after === verdict);
        if (changes.length === 0) return null;
        return (
          <div key={verdict} class="diff-changes" data-verdict={verdict}>
            <p class="diff-heading">
              <VerdictIcon verdict={verdict} size={15} />
              {t(`changes.${verdict}`)}
            </p>
            <PagedList items={changes} first={5}>
              {(change) => <ChangeLine key={change.path} change={change} onReveal={onReveal} />}
            </PagedList>
          </div>
        );
      })}
    </div>
  );
}

function ChangeLine({ change, onReveal }: { change: Change } & Reveal): JSX.Element {
  const t = useT();
  return (
    <dl class="diff-change">
      <dt>{t("changes.example")}</dt>
      <dd>
        <code class="diff-path">{change.path}</code>
      </dd>
      <dt>{t("changes.before")}</dt>
      <dd>
        <RuleLink rule={change.beforeRule} />
      </dd>
      <dt>{t("changes.after")}</dt>
      <dd>
        <RuleLink rule={change.afterRule} onReveal={onReveal} />
      </dd>
    </dl>
  );
}
