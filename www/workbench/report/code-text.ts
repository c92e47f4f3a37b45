/** The lines of an edit, with what to do with them. */

import type { AddedLine, EditedLine, Lines } from "../../engine/core";
import type { Translator } from "../../i18n/translator";
import type { CodeBlock } from "./section";

/** A comment that a page broke would be copied as a line without its #. */
const COMMENT_PIECE = /\S.{0,29}(?= |$)|\S+/g;

export function listedLines(t: Translator, lines: AddedLine[]): string[] {
  return lines.flatMap((line) => {
    if (line.kind === "text") return [line.text];
    return (t(`publish.note.${line.note}`).match(COMMENT_PIECE) ?? []).map((piece) => `# ${piece}`);
  });
}

export function codeOf(t: Translator, edit: Lines): CodeBlock[] {
  if (edit.kind === "edit") return editedRuns(t, edit.lines);
  return [{ caption: t(`lead.code.${edit.kind}`), lines: listedLines(t, edit.lines) }];
}

function editedRuns(t: Translator, lines: EditedLine[]): CodeBlock[] {
  const runs: { added: boolean; line: number; lines: string[] }[] = [];
  for (const { added, line, text } of lines) {
    const last = runs.at(-1);
    if (last?.added === added && last.line + last.lines.length === line) last.lines.push(text);
    else runs.push({ added, line, lines: [text] });
  }
  // Added lines are numbered as in the edited file, and the reader has the current one.
  let shift = 0;
  let removedUpTo: number | undefined;
  return runs.map(({ added, line, lines }) => {
    const count = lines.length;
    if (!added) {
      shift -= count;
      removedUpTo = line + count;
      return { caption: t("lead.code.remove", { count, line }), lines, isRemoved: true };
    }
    const before = line - shift;
    const replaces = before === removedUpTo;
    shift += count;
    if (replaces) return { caption: t("lead.code.replace"), lines };
    return { caption: before > 1 ? t("lead.code.insert", { line: before - 1 }) : t("lead.code.top"), lines };
  });
}
