/** The page's answer in the background, from the same core as the popup's. */

import { AccessByOrigin, loadCore, type PageAnswer, type Report } from "../../www/engine/core";
import type { Fetched } from "../../www/engine/fetched";
import { withSite } from "../../www/engine/with-site";
import { evidenceOf, type KnownPage, withRequest } from "../page/known-page";
import { remember, requestOnce } from "./learnt";
import { lookUpRobots } from "./robots";

export interface Question {
  /** Of the page's own robots.txt. */
  lookup: Promise<Fetched>;
  crawler: string;
  incognito: boolean;
}

export interface BadgeAnswer extends PageAnswer {
  report: Report;
  page: KnownPage;
}

const originOf = (url: string): string => new URL(url).origin;

export async function answerFor(
  page: KnownPage,
  { lookup, crawler, incognito }: Question,
): Promise<BadgeAnswer> {
  const { url } = page.facts;
  // Only hosts that the tab or the popup has already been to are asked for their file.
  const visited = [...page.redirects.map((hop) => originOf(hop.url)), ...(page.consulted ?? [])];
  const origins = new Set(visited.filter((origin) => origin !== originOf(url)));
  const others = Promise.all([...origins].map((origin) => lookUpRobots(origin, { incognito })));
  const [own, files] = await Promise.all([lookup, others, loadCore()]);
  const access = new AccessByOrigin(crawler);
  try {
    for (const file of files) withSite(file, (site) => access.add(file.url, site));
    return withSite(own, (site) => {
      access.add(url, site);
      const answer = access.pageAnswer(site, evidenceOf(page, crawler), Date.now());
      return { ...answer, page, report: site.report(url, crawler) };
    });
  } finally {
    access.free();
  }
}

/** For a site where the user has allowed it: requests what the answer lacks, on that origin alone. */
export async function answerByRequest(
  tabId: number,
  given: KnownPage,
  question: Question,
): Promise<BadgeAnswer> {
  const { url } = given.facts;
  let page = given;
  let answer = await answerFor(page, question);
  if (answer.indexing.needsRequest) {
    page = withRequest(page, await requestOnce(tabId, page, url));
    answer = await answerFor(page, question);
  }
  const target = answer.canonicalToRequest;
  if (target && originOf(target) === originOf(url)) {
    page = { ...page, target: await requestOnce(tabId, page, target) };
    answer = await answerFor(page, question);
  }
  remember(tabId, page);
  return answer;
}
