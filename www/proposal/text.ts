/** The parts of a proposal in words. */

import { remarkText } from "../ai/text";
import type { Done, Finding, OfferedEdit, Undone } from "../engine/core";
import type { Translator } from "../i18n/translator";
import { fixLabel, problemText, visible } from "../problems/text";
import { findingText, listedText, someNames } from "../review/text";
import { switchText } from "./publish-text";

function namesOf(t: Translator, note: { code: string; names?: string[] }): { names: string } {
  return { names: someNames(t, note.names ?? []) };
}

/** A kind's sentence, followed by how many more there are of it. */
function withAlike(t: Translator, sentence: string, count: number): string {
  return count > 1 ? `${sentence} ${t("proposal.alike", { count: count - 1 })}` : sentence;
}

export function doneText(t: Translator, done: Done): string {
  if (done.code === "fixes") return withAlike(t, fixLabel(t, done.action), done.count);
  return visible(t(`done.${done.code}`, { ...done, ...namesOf(t, done) }));
}

export function undoneText(t: Translator, undone: Undone): string {
  switch (undone.code) {
    case "breach":
      return `${t(`ai.question.${undone.question}`)} · ${remarkText(t, undone.remark)}`;
    case "unmended": {
      const { problem, line, count } = undone;
      const place = line === undefined ? "" : ` (${t("common.line", { line })})`;
      return withAlike(t, problemText(t, problem) + place, count);
    }
    case "managed-line":
      return visible(t("undone.managed-line", undone));
    default:
      return visible(t(`undone.${undone.code}`, namesOf(t, undone)));
  }
}

/** All that managed lines keep from being done is said together, and ends with their switch. */
export function undoneTexts(t: Translator, undone: Undone[]): string[] {
  const managed = undone.filter((it) => "block" in it);
  const own = undone.filter((it) => !("block" in it)).map((it) => undoneText(t, it));
  if (!managed[0]) return own;
  return [...own, [...managed.map((it) => undoneText(t, it)), switchText(t, managed[0].block)].join(" ")];
}

export function offerText(t: Translator, edit: OfferedEdit): string {
  return edit.code === "fix"
    ? fixLabel(t, edit.action)
    : visible(t(`offer.${edit.code}`, { ...edit, ...namesOf(t, edit) }));
}

/** A finding on one line, for an edit whose whole review is not shown. */
export function effectText(t: Translator, finding: Finding): string {
  const examples = finding.examples.slice(0, 1).map((url) => t("review.examples", { urls: visible(url) }));
  const listed = finding.listed ? [listedText(t, finding.listed)] : [];
  return [findingText(t, finding), ...listed, ...examples].join(" ");
}
