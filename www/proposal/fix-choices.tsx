import type { JSX } from "preact";
import type { FixChoice, FixOptions, Proposal } from "../engine/core";
import { useT } from "../i18n/context";
import { ProposalView, type PublishSlot } from "./view";

export const DEFAULT_CHOICE: FixChoice = {};

interface ChoiceProps {
  choice: FixChoice;
  onChange(choice: FixChoice): void;
}

/** The parts of the default. What is on offer follows from them, so a change drops what was chosen. */
export function FixChoices({
  options,
  choice,
  onChange,
}: ChoiceProps & { options: FixOptions }): JSX.Element {
  const t = useT();
  const box = (id: "intent" | "gaps" | "delete", checked: boolean, toggled: FixChoice): JSX.Element => (
    <label>
      <input
        type="checkbox"
        data-testid={`fix-${id}`}
        checked={checked}
        onChange={() => onChange({ ...choice, ...toggled, also: [] })}
      />
      {t(`correction.${id}`)}
    </label>
  );
  const [closes, deletes] = [choice.gaps !== "none", choice.remedy === "delete"];
  return (
    <div class="edit-choices">
      {options.intent && box("intent", !choice.safeOnly, { safeOnly: !choice.safeOnly })}
      {options.aiGaps && box("gaps", closes, { gaps: closes ? "none" : "ai" })}
      {options.deletion && box("delete", deletes, { remedy: deletes ? "repeat" : "delete" })}
    </div>
  );
}

export function FixProposal({
  proposal,
  choice,
  onChange,
  publish,
}: ChoiceProps & PublishSlot & { proposal: Proposal }): JSX.Element {
  const t = useT();
  return (
    <ProposalView
      proposal={proposal}
      publish={publish}
      also={choice.also ?? []}
      onAlso={(also) => onChange({ ...choice, also })}
    >
      {proposal.undone.length === 0 && <p class="muted">{t("correction.nothing")}</p>}
    </ProposalView>
  );
}
