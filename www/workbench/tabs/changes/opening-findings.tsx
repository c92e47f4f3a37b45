import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { latestValue } from "../../../async/job";
import { useT } from "../../../i18n/context";
import { CopyButton } from "../../../ui/copy-button";
import { Failed } from "../../../ui/failed";
import { LineButton } from "../../../ui/line-button";
import { labelsOf } from "../../report/compile";
import { SOURCE_LABELS } from "../../report/finding-text";
import { leadText } from "../../report/lead-text";
import { LeadBanner, type LeadControls, LeadFindings } from "../../report/lead-view";
import { LeadContext } from "../../report/use-lead";
import type { TabProps } from "../tab";

interface OpeningFindingsProps extends Pick<TabProps, "revealLine" | "openTab"> {
  /** They show in one of the places around a review. Below it, they get a heading, and need not repeat that all is well. */
  place: "alone" | "above" | "below";
  origin: string | undefined;
  /** That of the review above, which they need not repeat. */
  saidTitle?: string;
}

/** The conclusion and the findings that the report opens with. */
export function OpeningFindings({
  revealLine,
  openTab,
  place,
  origin,
  saidTitle,
}: OpeningFindingsProps): JSX.Element | null {
  const t = useT();
  const state = useContext(LeadContext);
  const answer = state && latestValue(state);
  const followsReview = place === "below";
  if (place === (answer?.lead.overridesReview ? "below" : "above")) return null;
  if (state?.status === "failed") return <Failed retry={state.retry} />;
  if (!answer) return followsReview ? null : <p class="muted">{t("workbench.loading")}</p>;
  const { findings, isDraftInForce, covered } = answer.lead;
  const leavesPagesOut = covered.pages > 0 && covered.unreadUrls > 0;
  if (followsReview && findings.length === 0 && !isDraftInForce && !leavesPagesOut) return null;
  const lead = leadText(t, answer, origin);
  const controls: LeadControls = {
    place: ({ number, place: text }) =>
      number === undefined ? text : <LineButton line={number} onReveal={revealLine} />,
    forCode: ({ lines, isRemoved }) =>
      !isRemoved && (
        <CopyButton testId="copy-lead-lines" label={t("lead.copy")} text={() => `${lines.join("\n")}\n`} />
      ),
    forFinding: ({ source }) =>
      source !== "changes" && (
        <button type="button" class="link-button" data-testid="lead-tab" onClick={() => openTab(source)}>
          {t("lead.openTab", { tab: t(SOURCE_LABELS[source]) })}
        </button>
      ),
  };
  return (
    <section
      class="stack pending opening-findings"
      aria-busy={state.status === "loading"}
      data-testid="lead"
      data-conclusion={lead.conclusion}
    >
      <h2 class={followsReview ? undefined : "visually-hidden"}>{t("lead.heading")}</h2>
      {lead.title === saidTitle ? (
        <p class="muted">{`${lead.covers} ${lead.outcome}`}</p>
      ) : (
        <LeadBanner lead={lead} />
      )}
      <LeadFindings lead={lead} labels={labelsOf(t)} controls={controls} />
    </section>
  );
}
