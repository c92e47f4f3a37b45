import type { JSX } from "preact";
import type { PanelProps } from "../panel";

export function BulkPanel({ origin }: PanelProps): JSX.Element {
  return <p>{origin}</p>;
}
