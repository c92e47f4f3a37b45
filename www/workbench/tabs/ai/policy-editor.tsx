import type { JSX } from "preact";
import type { GoalPlan, Template } from "../../../engine/core";
import { useT } from "../../../i18n/context";
import { GoalResult, GoalSelect } from "../../../proposal/goal";
import { PublishEdit } from "../../editor/publish-edit";
import { toText } from "../../state/file-text";
import type { PanelProps } from "../tab";
import { PurposeChoices, type Stances } from "./purpose-choices";
import type { AiModel } from "./use-ai";

const TEMPLATES = ["open", "wordpress", "shop", "closed"] as const satisfies Template[];

/** A goal, the choices for single crawlers that it presets, and the edit that they come to. */
export function PolicyEditor({ plan, ...props }: PanelProps<AiModel> & { plan: GoalPlan }): JSX.Element {
  const t = useT();
  const { engine, files, actions, revealLine, replaceDraft } = props;
  const { answer, policy, change } = props.model;
  const stances: Stances = {
    ...Object.fromEntries(plan.block.map((name) => [name, "block"])),
    ...Object.fromEntries(plan.welcome.map((name) => [name, "welcome"])),
    ...policy.stances,
  };
  return (
    <>
      {plan.takesTemplate && (
        <TemplateSelect template={policy.template} onChange={(template) => change({ template })} />
      )}
      <div class="tool-row">
        <h2>{t("goal.label")}</h2>
        <GoalSelect goal={policy.goal} onChange={(goal) => change({ goal, stances: {}, also: [] })} />
      </div>
      <p>{t("generator.oneByOne")}</p>
      <PurposeChoices
        catalogue={engine.catalogue}
        stances={stances}
        onChange={(chosen) => change({ stances: { ...policy.stances, ...chosen } })}
      />
      <p class="muted">{t("generator.noGaps")}</p>
      <GoalResult
        plan={plan}
        also={policy.also}
        onAlso={(also) => change({ also })}
        publish={<PublishEdit {...{ files, actions }} body={plan.edit.body} />}
        sawPage={false}
        onReveal={revealLine}
      >
        <button
          type="button"
          class="button primary"
          data-testid="use-goal-edit"
          disabled={answer.status !== "ready"}
          onClick={() => replaceDraft(toText(plan.edit.body), files)}
        >
          {t("proposal.use")}
        </button>
      </GoalResult>
    </>
  );
}

interface TemplateProps {
  template: Template | undefined;
  onChange(template: Template | undefined): void;
}

function TemplateSelect({ template, onChange }: TemplateProps): JSX.Element {
  const t = useT();
  return (
    <label class="tool-row">
      <strong>{t("generator.start")}</strong>
      <select
        class="field"
        data-testid="template"
        value={template ?? ""}
        onChange={({ currentTarget }) => onChange(TEMPLATES.find((known) => known === currentTarget.value))}
      >
        <option value="">{t("generator.start.empty")}</option>
        {TEMPLATES.map((known) => (
          <option key={known} value={known}>
            {t(`generator.template.${known}`)}
          </option>
        ))}
      </select>
    </label>
  );
}
