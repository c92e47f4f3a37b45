/** Keeps each tab's recent page responses, since their headers cannot be asked for afterwards. */

import type { Field, Redirect } from "../../www/engine/core";
import { webUrl } from "../../www/net/web-url";

export interface Navigation {
  url: string;
  /** Absent where no response came, or none was seen. */
  status?: number;
  /** Only those that bear on indexing. */
  headers?: Field[];
  /** Of its own request, in order. */
  redirects: Redirect[];
  /** Those before its own, up to the page whose meta refresh or script sent the tab here. */
  earlierHops?: Redirect[];
  /** Milliseconds since 1970. */
  receivedAt: number;
  /** Since when its document is the one in the tab, if it is. */
  shownAt?: number;
  /** When a script last took its document to another URL. */
  movedAt?: number;
}

/** Back can bring up an earlier document, and a page can have the browser load 50 ahead of a click. */
const MAX_KEPT = 60;
/** A page that sends the tab on later than this has been used, and is no redirect. */
const MAX_PAGE_REDIRECT_MS = 10_000;
/** With those by which a bot filter says that it answered. */
const INDEXING_HEADERS =
  /^(x-robots-tag|link|content-(type|signal|usage)|refresh|x-dd-b|.*-(mitigated|action|captcha|challenge|block|blocked))$/i;
const PAGES: chrome.webRequest.RequestFilter = { urls: ["http://*/*", "https://*/*"], types: ["main_frame"] };

const keyOf = (tabId: number): string => `navigations:${tabId}`;

/** A copy in memory, which still answers when session storage is full. */
const navigationsByTab = new Map<number, Promise<Navigation[]>>();
const redirectsByRequest = new Map<string, Redirect[]>();
/** Requests whose response has begun. If one breaks off, the tab still shows its page. */
const answered = new Set<string>();

/** Newest first. */
export async function navigationsOf(tabId: number): Promise<Navigation[]> {
  const known = navigationsByTab.get(tabId);
  if (known) return known;
  const items = await chrome.storage.session
    .get<Record<string, Navigation[]>>(keyOf(tabId))
    .catch(() => undefined);
  return items?.[keyOf(tabId)] ?? [];
}

function onResponse(details: chrome.webRequest.OnResponseStartedDetails): void {
  const { tabId, requestId, statusCode: status, timeStamp: receivedAt, responseHeaders = [] } = details;
  const url = webUrl(details.url)?.href;
  const redirects = redirectsByRequest.get(requestId) ?? [];
  redirectsByRequest.delete(requestId);
  answered.add(requestId);
  // Crawlers only send GET, so the response to a form's POST says nothing about them.
  if (!url || tabId < 0 || details.method !== "GET") return;
  const navigation = {
    url,
    status,
    headers: responseHeaders.flatMap(({ name, value = "" }) =>
      INDEXING_HEADERS.test(name) ? [{ name, value }] : [],
    ),
    redirects,
    receivedAt,
  };
  update(tabId, (earlier) => {
    // Firefox may tell of the new document before it tells of the response that brought it.
    const shown = earlier.find((it) => it.url === url && (it.shownAt ?? 0) >= receivedAt);
    const others = earlier.map((it) => (it === shown ? { ...it, shownAt: undefined } : it));
    return [{ ...navigation, shownAt: shown?.shownAt, earlierHops: shown?.earlierHops }, ...others];
  });
}

export function hopsTo({ earlierHops = [], redirects }: Navigation): Redirect[] {
  return [...earlierHops, ...redirects].slice(-MAX_KEPT);
}

function onRedirect(details: chrome.webRequest.OnBeforeRedirectDetails): void {
  const { requestId, method, statusCode: status, statusLine } = details;
  const url = webUrl(details.url)?.href;
  // A crawler meets neither the answer to a form nor the browser's own upgrade to https.
  const isServers = status >= 300 && status < 400 && !statusLine?.includes("Internal Redirect");
  if (!url || method !== "GET" || !isServers) return;
  redirectsByRequest.set(requestId, [...(redirectsByRequest.get(requestId) ?? []), { url, status }]);
}

/** The browser now shows its error page, of which the earlier response says nothing. */
function onError(details: chrome.webRequest.OnErrorOccurredDetails): void {
  const { tabId, requestId, error, timeStamp: receivedAt } = details;
  const url = webUrl(details.url)?.href;
  const redirects = redirectsByRequest.get(requestId) ?? [];
  redirectsByRequest.delete(requestId);
  // A load that was cancelled leaves the tab as it was. Chromium reports a loop as one too.
  const isCancelled = error.endsWith("_ABORTED") && !redirects.some((hop) => hop.url === url);
  if (answered.delete(requestId) || !url || tabId < 0 || isCancelled) return;
  update(tabId, (earlier) => [{ url, redirects, receivedAt }, ...earlier]);
}

function onCommitted(details: chrome.webNavigation.WebNavigationTransitionCallbackDetails): void {
  const { tabId, frameId, transitionQualifiers: how, timeStamp } = details;
  if (frameId !== 0) return;
  const url = webUrl(details.url)?.href;
  update(tabId, (earlier) => {
    const left = earlier.find(({ shownAt }) => shownAt);
    const all = earlier.map((it): Navigation => ({ ...it, shownAt: undefined }));
    if (!url) return all;
    const shown = all.find((it) => it.url === url) ?? { url, redirects: [], receivedAt: timeStamp };
    if (!all.includes(shown)) all.unshift(shown);
    shown.shownAt = timeStamp;
    if (how.includes("forward_back")) return all;
    const isSentOn = how.includes("client_redirect") && left?.url !== url;
    shown.earlierHops =
      isSentOn && left?.status && timeStamp - left.receivedAt < MAX_PAGE_REDIRECT_MS
        ? [...hopsTo(left), { url: left.url, status: left.status, byPage: true }]
        : undefined;
    return all;
  });
}

function onRouted(details: chrome.webNavigation.WebNavigationTransitionCallbackDetails): void {
  const { tabId, frameId, timeStamp: movedAt } = details;
  if (frameId !== 0) return;
  const url = webUrl(details.url)?.href;
  update(tabId, (earlier) => earlier.map((it) => (it.shownAt && it.url !== url ? { ...it, movedAt } : it)));
}

function update(tabId: number, change: (earlier: Navigation[]) => Navigation[]): void {
  const navigations = navigationsOf(tabId).then((earlier) => change(earlier).slice(0, MAX_KEPT));
  navigationsByTab.set(tabId, navigations);
  void store(tabId, navigations);
}

async function store(tabId: number, navigations: Promise<Navigation[]>): Promise<void> {
  try {
    const [{ incognito }, list] = await Promise.all([chrome.tabs.get(tabId), navigations]);
    if (incognito || list.length === 0 || navigationsByTab.get(tabId) !== navigations) return;
    await chrome.storage.session.set({ [keyOf(tabId)]: list });
  } catch {
    // The tab is gone or the storage is full. Either way, what is stored is out of date.
    await chrome.storage.session.remove(keyOf(tabId));
  }
}

export function recordNavigations(): void {
  chrome.webRequest.onResponseStarted.addListener(onResponse, PAGES, ["responseHeaders"]);
  chrome.webRequest.onBeforeRedirect.addListener(onRedirect, PAGES);
  chrome.webRequest.onErrorOccurred.addListener(onError, PAGES);
  chrome.webRequest.onCompleted.addListener(({ requestId }) => void answered.delete(requestId), PAGES);
  chrome.webNavigation.onCommitted.addListener(onCommitted);
  chrome.webNavigation.onHistoryStateUpdated.addListener(onRouted);
  chrome.tabs.onRemoved.addListener((tabId) => {
    navigationsByTab.delete(tabId);
    void chrome.storage.session.remove(keyOf(tabId));
  });
}
