import type { Expectation } from "../../../engine/workbench";
import type { Judged } from "../../../engine/worker/authoring";
import { targetOf } from "../../../net/address";

export function keyOf({ url, crawler }: Expectation): string {
  return `${crawler.toLowerCase()}\n${url}`;
}

/** A later word on a URL and crawler replaces the earlier one. */
export function withAdded(list: Expectation[], added: Expectation[]): Expectation[] {
  return [...new Map([...list, ...added].map((item) => [keyOf(item), item])).values()];
}

export type Standing = "broken" | "elsewhere" | "holds";

function standingOf({ url, verdict, ruling }: Judged, origin: string | undefined): Standing {
  if (targetOf(url, origin).fault) return "elsewhere";
  return ruling?.verdict === verdict ? "holds" : "broken";
}

/** The broken ones first. */
export function byStanding(judged: Judged[], origin: string | undefined): [Standing, Judged][] {
  const groups = Object.groupBy(judged, (item) => standingOf(item, origin));
  const order = ["broken", "elsewhere", "holds"] as const;
  return order.flatMap((standing) =>
    (groups[standing] ?? []).map((item): [Standing, Judged] => [standing, item]),
  );
}
