import { Check, CircleQuestionMark, TriangleAlert, X } from "lucide-preact";
import type { JSX } from "preact";
import { RuleLink } from "../../../changes/rule-link";
import type { JudgedExpectation } from "../../../engine/worker/authoring";
import { useT } from "../../../i18n/context";
import type { Translator } from "../../../i18n/translator";
import { IconButton } from "../../../ui/icon-button";
import type { Standing } from "./list";

const LOOKS = {
  broken: { tone: "error", Icon: TriangleAlert },
  elsewhere: { tone: "plain", Icon: CircleQuestionMark },
  holds: { tone: "good", Icon: Check },
};

export function demandOf(t: Translator, { verdict }: JudgedExpectation): string {
  return t(verdict === "allowed" ? "expectations.allowed" : "expectations.blocked");
}

interface RowProps {
  standing: Standing;
  item: JudgedExpectation;
  revealLine(line: number): void;
  onRemove(): void;
}

export function ExpectationRow({ standing, item, revealLine, onRemove }: RowProps): JSX.Element {
  const t = useT();
  const { tone, Icon } = LOOKS[standing];
  return (
    <div class="expectation" data-tone={tone} data-standing={standing}>
      <Icon size={16} aria-hidden="true" />
      <div class="grow">
        <code class="diff-path">{item.url}</code>
        <p>
          <span class="muted">
            {demandOf(t, item)} · {item.crawler}
            {standing !== "elsewhere" && " · "}
          </span>
          {standing !== "elsewhere" && <RuleLink rule={item.ruling?.rule} onReveal={revealLine} />}
        </p>
      </div>
      <strong>{t(`expectations.${standing}`)}</strong>
      <IconButton icon={X} label={t("workbench.remove", { name: item.url })} onClick={onRemove} />
    </div>
  );
}
