import type { JSX } from "preact";
import type { CheckProps } from "../check";

/** Right under the verdict card: `Notice`s. Mounted only once the verdict is painted. */
export function PageNotices(_: CheckProps): JSX.Element | null {
  return null;
}

export function PageSection(_: CheckProps): JSX.Element | null {
  return null;
}
