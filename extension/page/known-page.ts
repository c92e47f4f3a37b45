/** All that is known of a page, for the popup and the badge alike. */

import type {
  CrawlerVisit,
  PageEvidence,
  PageFacts,
  Redirect,
  Resource,
  ServedPage,
} from "../../www/engine/core";
import { unseenFacts } from "../../www/engine/unseen-page";

/** How a request of our own for a page went. */
export interface PageRequest extends ServedPage {
  withLogin: boolean;
}

export interface KnownPage {
  facts: PageFacts;
  /** On the way to the page, in order. */
  redirects: Redirect[];
  resources: Resource[];
  /** When the tab began to load its document, which tells one load of a URL from the next. */
  loadedAt?: number;
  /** The origins whose robots.txt the popup has read for this page. */
  consulted?: string[];
  request?: PageRequest;
  target?: ServedPage;
  visit?: CrawlerVisit & { crawler: string };
}

/** A URL of which nothing has been seen. */
export function unseenPage(url: string): KnownPage {
  return { facts: unseenFacts(url), redirects: [], resources: [] };
}

/** Adds the page as it is served. The tab's own document is kept, for the core to compare the two. */
export function withRequest(page: KnownPage, request: PageRequest): KnownPage {
  if (request.failure) return { ...page, request };
  const { status, headers, headersJoined, served } = request.facts;
  const facts = { ...page.facts, status, headers, headersJoined, served, isRequested: true };
  return { ...page, request, facts, resources: page.facts.rendered ? page.resources : request.assets };
}

export function evidenceOf(
  { facts, redirects, resources, target, visit }: KnownPage,
  crawler: string,
): PageEvidence {
  return { facts, redirects, resources, target, visit: visit?.crawler === crawler ? visit : undefined };
}
