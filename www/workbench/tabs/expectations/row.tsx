import { Check, CircleQuestionMark, TriangleAlert, X } from "lucide-preact";
import type { JSX } from "preact";
import { RuleLink } from "../../../changes/rule-link";
import type { CheckedExpectation, Expectation } from "../../../engine/core";
import { useT } from "../../../i18n/context";
import type { Translator } from "../../../i18n/translator";
import { siteName } from "../../../net/address";
import { causeSentence } from "../../../pages/text";
import { IconButton } from "../../../ui/icon-button";

const LOOKS = {
  broken: { tone: "error", Icon: TriangleAlert },
  unknown: { tone: "warning", Icon: CircleQuestionMark },
  met: { tone: "good", Icon: Check },
};

export function demandOf(t: Translator, { verdict, indexable }: Expectation): string {
  if (indexable) return t("expectations.indexable");
  return t(verdict === "allowed" ? "expectations.allowed" : "expectations.blocked");
}

/** What its page adds to the verdict of robots.txt, if anything. */
export function pageText(
  t: Translator,
  { expectation, ruling, page }: CheckedExpectation,
): string | undefined {
  if (ruling?.verdict === "blocked") return undefined;
  if (page) return causeSentence(t, page.cause);
  return expectation.indexable ? t("expectations.pageUnread") : undefined;
}

interface RowProps {
  checked: CheckedExpectation;
  /** The other site that it is stored with, and can only be removed from. */
  ofSite: string | undefined;
  revealLine(line: number): void;
  onRemove(): void;
}

export function ExpectationRow({ checked, ofSite, revealLine, onRemove }: RowProps): JSX.Element {
  const t = useT();
  const { expectation, state, ruling, otherSite } = checked;
  const page = pageText(t, checked);
  const { tone, Icon } = LOOKS[state];
  return (
    <div class="expectation" data-tone={tone} data-state={state}>
      <Icon size={16} aria-hidden="true" />
      <div class="grow">
        <code class="expectation-url">{expectation.url}</code>
        <p>
          <span class="muted">
            {demandOf(t, expectation)} · {expectation.crawler}
            {ruling && " · "}
          </span>
          {ruling && <RuleLink rule={ruling.rule} onReveal={revealLine} />}
        </p>
        {page && <p class={state === "met" ? "muted" : undefined}>{page}</p>}
        {otherSite && <p class="muted">{t("expectations.otherSite")}</p>}
        {ofSite && <p class="muted">{t("expectations.ofSite", { site: siteName(ofSite) })}</p>}
      </div>
      <strong>{t(`expectations.${state}`)}</strong>
      <IconButton
        icon={X}
        label={t("workbench.remove", { name: expectation.url })}
        disabled={ofSite !== undefined}
        onClick={onRemove}
      />
    </div>
  );
}
