import type { AiChoices, Expectation } from "../../engine/core";
import { typedUrl } from "../../net/web-url";
import { fieldsOf, isListOf, isNumber, isString } from "../../record/fields";
import { isSiteOrigin } from "../../record/project";
import { type KeptList, keptListIn } from "./kept-lists";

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
  /** The AI goal, with the choices for single crawlers and the optional edits that are taken up. */
  ai?: Pick<AiChoices, "goal" | "also" | "block" | "welcome" | "leave">;
  list?: KeptList;
  /** What was read of a list's pages does not survive a reload, and no go may come of that. */
  checkedPages?: CheckedPages;
  /** What the popup asked rules for. A reload forgets it. */
  wanted?: Expectation[];
}

export interface CheckedPages {
  /** Of both sides of the comparison. */
  sites: string;
  count: number;
}

const GOALS = ["block-training", "no-training", "no-ai", "open"] as const;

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
  const { origin, draftId, testUrl, crawler, tab, ai, list, checkedPages } = fieldsOf(history.state);
  const [{ goal, ...named }, { sites, count }] = [fieldsOf(ai), fieldsOf(checkedPages)];
  const [also, block, welcome, leave] = [named.also, named.block, named.welcome, named.leave].map((it) =>
    isListOf(it, isString) ? it : [],
  );
  if (typeof testUrl !== "string" || typeof crawler !== "string" || typeof tab !== "string") return undefined;
  return {
    origin: isSiteOrigin(origin) ? origin : undefined,
    draftId: isString(draftId) ? draftId : undefined,
    testUrl,
    crawler,
    tab,
    ai: { goal: GOALS.find((it) => it === goal), also, block, welcome, leave },
    list: keptListIn(list),
    checkedPages: isString(sites) && isNumber(count) ? { sites, count } : undefined,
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
