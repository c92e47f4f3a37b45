import type { FindingView } from "../engine/core";
import type { MessageKey } from "../i18n/keys";
import type { Params, Translator } from "../i18n/translator";

type Worded = Pick<FindingView, "code" | "params">;

// The core's tests fail on a code without these messages, so the keys need no checking here.

/** What is wrong, and what follows from it. */
export function findingMessage(t: Translator, finding: Worded): string {
  return t(`lint.${finding.code}` as MessageKey, shown(finding.params));
}

/** What the fix does, as a command. Only for a finding that has one. */
export function fixLabel(t: Translator, finding: Worded): string {
  return t(`lint.${finding.code}.fix` as MessageKey, shown(finding.params));
}

/** Shows the characters that would hide in a site's text, or reorder the text around it. */
export function visible(text: string): string {
  const name = (character: string): string =>
    `‹U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}›`;
  return text.replace(/(?![ \t])[\p{Cc}\p{Cf}\p{Z}]/gu, name);
}

function shown(params: Worded["params"]): Params {
  const entries = Object.entries(params);
  return Object.fromEntries(
    entries.map(([name, value]) => [name, typeof value === "string" ? visible(value) : value]),
  );
}
