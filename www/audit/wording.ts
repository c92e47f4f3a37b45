import type { FindingView } from "../engine/core";
import type { MessageKey } from "../i18n/keys";
import type { Translator } from "../i18n/translator";

type Worded = Pick<FindingView, "code" | "params">;

// The core's tests fail on a code without these messages, so the keys need no checking here.

/** What is wrong, and what follows from it. */
export function findingMessage(t: Translator, finding: Worded): string {
  return t(`lint.${finding.code}` as MessageKey, finding.params);
}

/** What the fix does, as a command. Only for a finding that has one. */
export function fixLabel(t: Translator, finding: Worded): string {
  return t(`lint.${finding.code}.fix` as MessageKey, finding.params);
}
