import { diffArrays } from "diff";

export interface ChangedLine {
  added: boolean;
  /** In the file that has it, counted from 1. */
  line: number;
  text: string;
}

/** The work grows with the square of the edits, and with the length of a file that repeats itself. */
const BOUNDS = { maxEditLength: 1_000, timeout: 1_000 };

/** `undefined` if too much differs to work out. */
export function changedLines(before: string[], after: string[]): ChangedLine[] | undefined {
  const next = { before: 1, after: 1 };
  return diffArrays(before, after, BOUNDS)?.flatMap(({ added, removed, value }) => {
    const first = added ? next.after : next.before;
    if (!added) next.before += value.length;
    if (!removed) next.after += value.length;
    return added || removed ? value.map((text, at) => ({ added, line: first + at, text })) : [];
  });
}
