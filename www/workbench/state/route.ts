import type { Expectation } from "../../engine/core";
import { typedUrl } from "../../net/web-url";
import { fieldsOf, isString } from "../../record/fields";
import { isSiteOrigin } from "../../record/project";

/** What this browser tab shows. It is kept in the history entry, where no server sees it, and so survives a reload. */
export interface Route {
  /** The site that was opened. Without it and a draft, the start page shows. */
  origin?: string;
  /** Without it, the site's own draft opens. */
  draftId?: string;
  testUrl: string;
  crawler: string;
  /** The id of a tab. Any other text selects the first. */
  tab: string;
  /** What the popup asked rules for. A reload forgets it. */
  wanted?: Expectation[];
}

export function routeTo(target: Pick<Route, "origin" | "draftId">, crawler: string): Route {
  return { ...target, testUrl: "/", crawler, tab: "" };
}

export function routeToPage(url: string, crawler: string): Route {
  const { origin } = new URL(url);
  const path = url.slice(origin.length);
  // A path that starts with two slashes would read as a host.
  const testUrl = path.startsWith("//") ? url : path === "/robots.txt" ? "/" : path;
  return { ...routeTo({ origin }, crawler), testUrl };
}

export function rememberedRoute(): Route | undefined {
  const { origin, draftId, testUrl, crawler, tab } = fieldsOf(history.state);
  if (typeof testUrl !== "string" || typeof crawler !== "string" || typeof tab !== "string") return undefined;
  return {
    origin: isSiteOrigin(origin) ? origin : undefined,
    draftId: isString(draftId) ? draftId : undefined,
    testUrl,
    crawler,
    tab,
  };
}

/** From `?url=…&agent=…&tab=…&want=…`, as the popup opens the workbench. */
export function requestedRoute(usualCrawler: string): Route {
  const query = new URLSearchParams(location.search);
  const crawler = query.get("agent")?.trim() || usualCrawler;
  const url = typedUrl(query.get("url") ?? "");
  if (!url) return routeTo({}, crawler);
  const verdict = (["allowed", "blocked"] as const).find((known) => known === query.get("want"));
  return {
    ...routeToPage(url, crawler),
    tab: query.get("tab") ?? "",
    wanted: verdict && [{ url, crawler, verdict }],
  };
}

/** This page's address without those and the fragment. */
export function plainAddress(): string {
  const url = new URL(location.href);
  url.hash = "";
  for (const name of ["url", "agent", "tab", "want"]) url.searchParams.delete(name);
  return url.href;
}
