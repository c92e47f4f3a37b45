/** Keeps each tab's recent page responses, since their headers cannot be asked for afterwards. */

import type { Redirect } from "../../www/engine/core";
import { webUrl } from "../../www/net/web-url";
import { onSettingsChanged } from "../storage/settings";
import { currentSettings } from "./current-settings";
import { MAX_KEPT, type Navigations, type PageResponse } from "./page-loads";

/** With those by which a bot filter says that it answered. */
const INDEXING_HEADERS =
  /^(x-robots-tag|link|content-(type|signal|usage)|refresh|x-dd-b|.*-(mitigated|action|captcha|challenge|block|blocked))$/i;
const PAGES: chrome.webRequest.RequestFilter = { urls: ["http://*/*", "https://*/*"], types: ["main_frame"] };
const NONE: Navigations = { responses: [], documents: [] };
const KEY_PREFIX = "navigations:";

const keyOf = (tabId: number): string => KEY_PREFIX + tabId;

/** A copy in memory, which still answers when session storage is full. */
const navigationsByTab = new Map<number, Promise<Navigations>>();
const redirectsByRequest = new Map<string, Redirect[]>();
/** Requests whose response has begun. If one breaks off, the tab still shows its page. */
const answered = new Set<string>();

export async function navigationsOf(tabId: number): Promise<Navigations> {
  const known = navigationsByTab.get(tabId);
  if (known) return known;
  const items = await chrome.storage.session
    .get<Record<string, Navigations>>(keyOf(tabId))
    .catch(() => undefined);
  return items?.[keyOf(tabId)] ?? NONE;
}

function onResponse(details: chrome.webRequest.OnResponseStartedDetails): void {
  const { tabId, requestId, statusCode: status, timeStamp: receivedAt, responseHeaders = [] } = details;
  const url = webUrl(details.url)?.href;
  const redirects = redirectsByRequest.get(requestId) ?? [];
  redirectsByRequest.delete(requestId);
  answered.add(requestId);
  // Crawlers only send GET, so the response to a form's POST says nothing about them.
  if (!url || tabId < 0 || details.method !== "GET") return;
  const headers = responseHeaders.flatMap(({ name, value = "" }) =>
    INDEXING_HEADERS.test(name) ? [{ name, value }] : [],
  );
  addResponse(tabId, { url, status, headers, redirects, receivedAt });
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
  addResponse(tabId, { url, redirects, receivedAt });
}

function addResponse(tabId: number, response: PageResponse): void {
  update(tabId, ({ responses, documents }) => ({
    responses: [response, ...responses].slice(0, MAX_KEPT),
    documents,
  }));
}

function onCommitted(details: chrome.webNavigation.WebNavigationTransitionCallbackDetails): void {
  const { tabId, frameId, transitionQualifiers: how, timeStamp: shownAt } = details;
  if (frameId !== 0) return;
  const isSentOn = how.includes("client_redirect") && !how.includes("forward_back");
  const shown = { url: webUrl(details.url)?.href, shownAt, isSentOn };
  update(tabId, ({ responses, documents }) => ({
    responses,
    documents: [shown, ...documents].slice(0, MAX_KEPT),
  }));
}

function onRouted(details: chrome.webNavigation.WebNavigationTransitionCallbackDetails): void {
  const { tabId, frameId, timeStamp: movedAt } = details;
  if (frameId !== 0) return;
  const url = webUrl(details.url)?.href;
  update(tabId, ({ responses, documents }) => ({
    responses,
    documents: documents.map((it, age) => (age === 0 && it.url !== url ? { ...it, movedAt } : it)),
  }));
}

/** Nothing is kept before the user has agreed. */
function update(tabId: number, change: (earlier: Navigations) => Navigations): void {
  const settings = currentSettings().catch(() => undefined);
  const navigations = Promise.all([navigationsOf(tabId), settings]).then(([earlier, settings]) =>
    settings?.recordsPages ? change(earlier) : NONE,
  );
  navigationsByTab.set(tabId, navigations);
  void store(tabId, navigations);
}

async function store(tabId: number, navigations: Promise<Navigations>): Promise<void> {
  try {
    const [{ incognito }, latest] = await Promise.all([chrome.tabs.get(tabId), navigations]);
    if (incognito || latest === NONE || navigationsByTab.get(tabId) !== navigations) return;
    await chrome.storage.session.set({ [keyOf(tabId)]: latest });
  } catch {
    // The tab is gone or the storage is full. Either way, what is stored is out of date.
    await chrome.storage.session.remove(keyOf(tabId));
  }
}

async function removeAll(): Promise<void> {
  navigationsByTab.clear();
  const keys = Object.keys(await chrome.storage.session.get(null));
  await chrome.storage.session.remove(keys.filter((key) => key.startsWith(KEY_PREFIX)));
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
  onSettingsChanged(({ recordsPages }) => {
    if (!recordsPages) removeAll().catch(console.error);
  });
}
