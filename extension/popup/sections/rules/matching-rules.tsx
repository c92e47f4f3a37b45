import type { JSX } from "preact";
import { useT } from "../../../../www/i18n/context";
import { LineButton } from "../../../../www/ui/line-button";
import type { CheckProps } from "../../check";

const SHOWN = 3;

/** Why the deciding rule won, where others matched too. */
export function MatchingRules({ check }: CheckProps): JSX.Element | null {
  const t = useT();
  const { rule, beaten, beatenCount } = check.report;
  if (!rule || (beatenCount === 0 && !rule.viaIndexPage)) return null;
  return (
    <div class="matching-rules" data-testid="matching-rules">
      {rule.viaIndexPage && <p>{t("rules.viaIndexPage")}</p>}
      {beatenCount > 0 && (
        <>
          <h3>{t("rules.beats", { count: beatenCount, line: rule.line })}</h3>
          <ul>
            {beaten.slice(0, SHOWN).map(({ rule: loser, because }) => (
              <li key={loser.line}>
                <code title={loser.text}>{loser.text}</code>
                <LineButton onReveal={check.showLine} line={loser.line} />
                <span class="muted">
                  {t(`lost.${because}`, { length: loser.length, winner: rule.length })}
                </span>
              </li>
            ))}
          </ul>
          {beatenCount > SHOWN && (
            <p class="muted">{t("rules.moreBeaten", { count: beatenCount - SHOWN })}</p>
          )}
        </>
      )}
    </div>
  );
}
