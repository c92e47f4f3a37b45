import type { JSX } from "preact";
import type { CauseTotal, Expected, GroupTotal, PageFilter, PageSummary } from "../../../../engine/core";
import { useT } from "../../../../i18n/context";
import { ExpectedButton } from "../../../../pages/expected-button";
import { groupLead, partText, totalText, urlsText } from "../../../../pages/text";
import { TONES } from "../../../../review/text";

/** A filter, with the words that were clicked. */
export interface ChosenPages {
  filter: PageFilter;
  label: string;
}

interface PageFindingsProps {
  summary: PageSummary;
  onShow(chosen: ChosenPages): void;
  onExpected(mark: Expected): void;
  /** For the pages that a filter passes. */
  onUnblock(filter: PageFilter): void;
}

/** What the pages come to, in sentences that filter the table. */
export function PageFindings({ summary, onShow, onExpected, onUnblock }: PageFindingsProps): JSX.Element {
  const t = useT();
  const sentence = (label: string, filter: PageFilter, title?: string): JSX.Element => (
    <button
      type="button"
      title={title}
      data-cause={filter.cause?.code}
      onClick={() => onShow({ filter, label })}
    >
      {label}
    </button>
  );
  const apart = (total: CauseTotal): JSX.Element => {
    const { cause, conclusion, expectable, isExpected } = total;
    return (
      <p key={cause.code} data-tone={isExpected ? "plain" : TONES[conclusion]}>
        <strong>{sentence(totalText(t, total), { cause })}</strong>{" "}
        {expectable && <ExpectedButton isExpected={isExpected} onClick={() => onExpected(expectable)} />}
        {cause.code === "noindex-unread" && (
          <button type="button" class="link-button" onClick={() => onUnblock({ cause })}>
            {t("suggest.allowed")}
          </button>
        )}
      </p>
    );
  };
  const group = (total: GroupTotal): JSX.Element => (
    <p
      key={total.group}
      data-group={total.group}
      data-tone={total.conclusion === "go" && total.group !== "fine" ? "plain" : TONES[total.conclusion]}
    >
      <strong>
        {sentence(groupLead(t, total), { group: total.group })}
        {total.parts.length > 0 ? ":" : "."}
      </strong>{" "}
      {total.parts.map((part, at) => (
        <span key={JSON.stringify(part.cause)}>
          {sentence(partText(t, part), { group: total.group, cause: part.cause }, urlsText(t, part.tally))}
          {at + 1 < total.parts.length ? ", " : "."}
        </span>
      ))}
    </p>
  );
  return (
    <div class="page-findings" data-testid="page-findings" data-conclusion={summary.conclusion}>
      {summary.apart.map(apart)}
      {summary.groups.map(group)}
    </div>
  );
}
