import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RuleLink } from "../changes/rule-link";
import type { Change, Expected, FileLine, Finding, Review } from "../engine/core";
import { useT } from "../i18n/context";
import { ExpectedButton } from "../pages/expected-button";
import { LineButton } from "../ui/line-button";
import { PagedList } from "../ui/paged-list";
import { LevelTag } from "./banner";
import { crawlerLabel, findingText, listedText, placeText } from "./text";
import "./findings.css";

const FINDINGS_IN_VIEW = 12;

interface Reveal {
  /** Shows a line of the new file. Without it, line numbers are plain text. */
  onReveal?: (line: number) => void;
}

interface Actions extends Reveal {
  /** Marks a cause as expected on staging, or takes the mark back. */
  onExpected?: (mark: Expected) => void;
}

/** All that a review found. It draws nothing where the banner has said it all. */
export function ReviewFindings({ review, ...actions }: { review: Review } & Actions): JSX.Element {
  const t = useT();
  const { findings, unlisted, existing } = review;
  return (
    <>
      <Findings findings={findings} {...actions} />
      {unlisted > 0 && <p class="muted">{t("audit.unlisted", { count: unlisted })}</p>}
      {existing.length > 0 && <h3 class="findings-heading">{t("review.existing")}</h3>}
      <Findings findings={existing} {...actions} />
    </>
  );
}

export function Findings({ findings, ...actions }: { findings: Finding[] } & Actions): JSX.Element | null {
  if (findings.length === 0) return null;
  return (
    <div class="findings" data-testid="findings">
      <PagedList items={findings} first={FINDINGS_IN_VIEW}>
        {(finding) => <FindingRow key={keyOf(finding)} finding={finding} {...actions} />}
      </PagedList>
    </div>
  );
}

function keyOf({ kind, line, crawlers }: Finding): string {
  return JSON.stringify([kind, line, crawlers[0]]);
}

function FindingRow({ finding, onReveal, onExpected }: { finding: Finding } & Actions): JSX.Element {
  const t = useT();
  const { level, kind, line, listed, examples, changes, expectable } = finding;
  // An example that only repeats the line adds nothing.
  const shown = examples.filter((url) => !line?.text.endsWith(` ${url}`));
  return (
    <div class="review-finding" data-level={level} data-code={kind.code}>
      <LevelTag level={level} />
      <div>
        <p class="review-sentence">{findingText(t, finding)}</p>
        {line && <EditedLine line={line} onReveal={onReveal} />}
        {listed && <p>{listedText(t, listed)}</p>}
        {shown.length > 0 && (
          <div class="review-examples">
            <span class="muted">{t("changes.example")}</span>
            <div>
              {shown.map((url) => (
                <code key={url}>{url}</code>
              ))}
            </div>
          </div>
        )}
        {expectable && onExpected && (
          <ExpectedButton isExpected={level === "info"} onClick={() => onExpected(expectable)} />
        )}
        {changes.length > 0 && <Details finding={finding} onReveal={onReveal} />}
      </div>
    </div>
  );
}

function EditedLine({ line, onReveal }: { line: FileLine } & Reveal): JSX.Element {
  const t = useT();
  return (
    <p class="review-line" data-removed={line.isRemoved}>
      <code>{line.text}</code>{" "}
      {onReveal && !line.isRemoved ? (
        <LineButton line={line.number} onReveal={onReveal} />
      ) : (
        <span class="muted">{placeText(t, line)}</span>
      )}
    </p>
  );
}

function Details({ finding, onReveal }: { finding: Finding } & Reveal): JSX.Element {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  const { crawlers, crawlerCount, changes, changeCount } = finding;
  const unlisted = (count: number): JSX.Element | false =>
    count > 0 && <p class="muted">{t("audit.unlisted", { count })}</p>;
  return (
    <details class="review-details" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("review.details")}</summary>
      {isOpen && (
        <>
          <div class="review-crawlers">
            <PagedList items={crawlers} first={8}>
              {(name) => <span key={name}>{crawlerLabel(t, name)}</span>}
            </PagedList>
          </div>
          {unlisted(crawlerCount - crawlers.length)}
          <PagedList items={changes} first={5}>
            {(change) => <RulePair key={change.path} change={change} onReveal={onReveal} />}
          </PagedList>
          {unlisted(changeCount - changes.length)}
        </>
      )}
    </details>
  );
}

function RulePair({ change, onReveal }: { change: Change } & Reveal): JSX.Element {
  const t = useT();
  return (
    <dl class="review-pair">
      <dt>{t("changes.example")}</dt>
      <dd>
        <code>{change.path}</code>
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
