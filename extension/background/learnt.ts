/** What requests have shown of the page in each tab. It is held in memory, until the tab moves on. */

import { loadOnce } from "../../www/async/load-once";
import { fetchUrl } from "../fetch/fetch-url";
import { type KnownPage, type PageRequest, withRequest } from "../page/known-page";
import { requestPage } from "../page/request-page";
import { observeTab } from "./observe-tab";

interface Learnt extends Pick<KnownPage, "consulted" | "request" | "target" | "visit"> {
  view: string;
  /** The badge's own, by URL. */
  requests: Map<string, Promise<PageRequest>>;
}

const learntByTab = new Map<number, Learnt>();

function learntOf(tabId: number, { loadedAt, facts }: KnownPage): Learnt {
  const view = `${loadedAt} ${facts.url}`;
  const earlier = learntByTab.get(tabId);
  const learnt = earlier?.view === view ? earlier : { view, requests: new Map() };
  learntByTab.set(tabId, learnt);
  return learnt;
}

export function remember(tabId: number, page: KnownPage): void {
  const learnt = learntOf(tabId, page);
  if (page.request && !page.request.failure) learnt.request = page.request;
  learnt.consulted = page.consulted ?? learnt.consulted;
  learnt.target = page.target ?? learnt.target;
  learnt.visit = page.visit ?? learnt.visit;
}

/** The page as it is now, with what is remembered of it. */
export async function knownPage(tabId: number, url: string): Promise<KnownPage> {
  const observed = await observeTab(tabId, url);
  const { consulted, request, target, visit } = learntOf(tabId, observed);
  return { ...(request ? withRequest(observed, request) : observed), consulted, target, visit };
}

/** For a URL of the page's own origin. */
export function requestOnce(tabId: number, page: KnownPage, url: string): Promise<PageRequest> {
  return loadOnce(learntOf(tabId, page).requests, url, () =>
    requestPage(url, {
      fetch: fetchUrl,
      page,
      incognito: false,
    }),
  );
}

export function forgetClosedTabs(): void {
  chrome.tabs.onRemoved.addListener((tabId) => learntByTab.delete(tabId));
}
