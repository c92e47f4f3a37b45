import type { Differences, Report, Site } from "../../../../../www/engine/core";
import { withSite } from "../../../../../www/engine/with-site";
import type { Fetched } from "../../../../../www/net/fetched";

type File = Pick<Fetched, "facts" | "body">;

export interface Side<Given extends File = Fetched> {
  fetched: Given;
  report: Report;
  lines: string[];
}

export interface Comparison<Given extends File = Fetched> {
  before: Side<Given>;
  after: Side<Given>;
  differs: Differences;
}

export function compare<Given extends File>(
  one: Given,
  other: Given,
  url: string,
  crawler: string,
): Comparison<Given> {
  const side = (fetched: Given, site: Site): Side<Given> => ({
    fetched,
    report: site.report(url, crawler),
    lines: site.lines(),
  });
  return withSite(one, (before) =>
    withSite(other, (after) => ({
      before: side(one, before),
      after: side(other, after),
      differs: before.differences(after, url, crawler),
    })),
  );
}
