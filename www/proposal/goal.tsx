import { CircleCheck } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { RemarkLine } from "../ai/remark";
import type { Breach, Goal, GoalPlan, GoalReport } from "../engine/core";
import { useT } from "../i18n/context";
import type { RevealProps } from "../ui/line-button";
import { Notice } from "../ui/notice";
import type { OfferChoice } from "./offers";
import { isChanged, ProposalView, type PublishSlot } from "./view";

export const GOALS = ["block-training", "no-training", "no-ai", "open"] as const satisfies Goal[];

interface SelectProps {
  goal: Goal | undefined;
  onChange(goal: Goal | undefined): void;
}

export function GoalSelect({ goal, onChange }: SelectProps): JSX.Element {
  const t = useT();
  return (
    <select
      class="field"
      data-testid="goal"
      aria-label={t("goal.label")}
      value={goal ?? ""}
      onChange={({ currentTarget }) => onChange(GOALS.find((known) => known === currentTarget.value))}
    >
      <option value="">{t("goal.none")}</option>
      {GOALS.map((known) => (
        <option key={known} value={known}>
          {t(`goal.${known}`)}
        </option>
      ))}
    </select>
  );
}

interface ResultProps extends RevealProps, OfferChoice, PublishSlot {
  plan: GoalPlan;
  sawPage: boolean;
  /** What takes the edit, such as a button. Shown if there is one. */
  children: ComponentChildren;
}

/** What contradicts a goal, and the edit that would meet it. */
export function GoalResult({ plan, sawPage, onReveal, children, ...choice }: ResultProps): JSX.Element {
  const t = useT();
  const { now, edit } = plan;
  const hasEdit = isChanged(edit);
  return (
    <div class="ai-stack" data-testid="goal-result">
      {now && <GoalState {...{ now, sawPage, onReveal }} />}
      {hasEdit && (
        <div class="ai-spread">
          <h3>{t("goal.edit")}</h3>
          {children}
        </div>
      )}
      {hasEdit || edit.offers.length > 0 || edit.undone.some((it) => "block" in it) || !now ? (
        <ProposalView proposal={edit} {...choice} />
      ) : (
        now.breaches.length > 0 && <p class="muted">{t("goal.noEdit")}</p>
      )}
    </div>
  );
}

function GoalState({
  now,
  sawPage,
  onReveal,
}: RevealProps & { now: GoalReport; sawPage: boolean }): JSX.Element {
  const t = useT();
  const count = now.breaches.length;
  return (
    <>
      {!now.complete && <Notice tone="warning">{t("report.incomplete")}</Notice>}
      {count === 0 && now.complete && (
        <p class="ai-met" role="status" data-tone="good">
          <CircleCheck size={14} aria-hidden="true" />
          {t(sawPage ? "goal.met" : "goal.metByFile")}
        </p>
      )}
      {count > 0 && (
        <>
          <h3 aria-live="polite">{t("goal.breaches", { count })}</h3>
          <Breaches breaches={now.breaches} onReveal={onReveal} />
        </>
      )}
      {now.limits.map((limit) => (
        <p key={limit.kind.code} class="muted">
          <RemarkLine remark={limit} onReveal={onReveal} />
        </p>
      ))}
    </>
  );
}

function Breaches({ breaches, onReveal }: RevealProps & { breaches: Breach[] }): JSX.Element {
  const t = useT();
  return (
    <ul class="ai-breaches">
      {breaches.map(({ question, remark }) => (
        <li key={`${question} ${JSON.stringify(remark)}`}>
          <span class="muted">{t(`ai.question.${question}`)}</span>
          <span>
            <RemarkLine {...{ remark, onReveal }} />
          </span>
        </li>
      ))}
    </ul>
  );
}
