import { PAGE_READ_LIMIT, ROBOTS_MAX_REDIRECTS, ROBOTS_READ_LIMIT } from "../../www/engine/fetched";

export const ROBOTS_OPTIONS = {
  limit: ROBOTS_READ_LIMIT,
  maxRedirects: ROBOTS_MAX_REDIRECTS,
  exactHeaders: false,
};

/** A redirect is the page's answer, and is not followed. */
export const PAGE_OPTIONS = { limit: PAGE_READ_LIMIT, maxRedirects: 0 };

/** How many other hosts the resources of a page, or its links, may make us contact. */
export const MAX_HOSTS = 30;
/** How many of them at a time. */
export const MAX_REQUESTS = 6;
