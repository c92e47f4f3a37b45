import type { JSX } from "preact";
import type { CheckProps } from "../check";

/** Beside the tab's name: a `TabCount`. Mounted only once the verdict is painted. */
export function ProblemsCount(_: CheckProps): JSX.Element | null {
  return null;
}

export function ProblemsSection(_: CheckProps): JSX.Element | null {
  return null;
}
