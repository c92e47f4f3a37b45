import type { JudgedExpectation } from "../../../engine/worker/authoring";
import { targetOf } from "../../../net/address";

export type Standing = "broken" | "elsewhere" | "holds";

function standingOf({ url, verdict, ruling }: JudgedExpectation, origin: string | undefined): Standing {
  if (targetOf(url, origin).fault) return "elsewhere";
  return ruling?.verdict === verdict ? "holds" : "broken";
}

/** The broken ones first. */
export function byStanding(
  judged: JudgedExpectation[],
  origin: string | undefined,
): [Standing, JudgedExpectation][] {
  const groups = Object.groupBy(judged, (item) => standingOf(item, origin));
  const order = ["broken", "elsewhere", "holds"] as const;
  return order.flatMap((standing) =>
    (groups[standing] ?? []).map((item): [Standing, JudgedExpectation] => [standing, item]),
  );
}
