import {
  type BulkOptions,
  type BulkTest,
  type Expectation,
  type PlatformChoice,
  type Review,
  type Site,
  SiteContext,
} from "./core";
import { today } from "./today";

/** What the user has told us of the site, beside its files. A page knows its list by id. */
export interface ReviewContext<List = number> {
  keyUrls: Expectation[];
  /** The worker takes it from the open files. */
  platform?: PlatformChoice;
  list?: { test: List; options: BulkOptions };
  isListLost?: boolean;
}

/** For one call of the core, which frees it. */
export function siteContext({
  keyUrls,
  list,
  isListLost = false,
  platform,
}: ReviewContext<BulkTest>): SiteContext {
  const context = new SiteContext(keyUrls, today());
  context.isListLost = isListLost;
  if (platform) context.setPlatform(platform);
  if (list) context.setList(list.test, list.options);
  return context;
}

export function review(old: Site, next: Site, context: ReviewContext<BulkTest>): Review {
  return old.review(next, siteContext(context));
}
