/** Keeps each tab's latest response, since its headers cannot be asked for afterwards. */

import { webUrl } from "../../www/net/web-url";
import { handle } from "../messaging/messages";
import type { Navigation } from "../messaging/navigation";

const KEPT_HEADERS = /^(x-robots-tag|link|content-type)$/i;
const PAGES: chrome.webRequest.RequestFilter = { urls: ["http://*/*", "https://*/*"], types: ["main_frame"] };

const keyOf = (tabId: number): string => `navigation.v1:${tabId}`;

/** Answers even when session storage is full, until the browser stops the background. */
const latest = new Map<number, Navigation>();
const chains = new Map<number, { requestId: string; urls: string[] }>();

type Details = chrome.webRequest.OnHeadersReceivedDetails & { incognito?: boolean };

function redirectsBefore({ tabId, requestId }: { tabId: number; requestId: string }): string[] {
  const chain = chains.get(tabId);
  return chain?.requestId === requestId ? chain.urls : [];
}

/** A page that the browser loads ahead of a click is not the one in the tab. */
function shownUrl({ tabId, url, documentLifecycle }: Omit<Details, "statusLine">): string | undefined {
  return tabId < 0 || documentLifecycle === "prerender" ? undefined : webUrl(url)?.href;
}

function onResponse(details: Details): undefined {
  const { tabId, statusCode: status, timeStamp: receivedAt, responseHeaders = [] } = details;
  const url = shownUrl(details);
  if (!url) return;
  const headers = responseHeaders.flatMap(({ name, value = "" }) =>
    KEPT_HEADERS.test(name) ? [{ name, value }] : [],
  );
  const navigation = { url, status, headers, redirects: redirectsBefore(details), receivedAt };
  latest.set(tabId, navigation);
  void store(tabId, navigation);
}

async function store(tabId: number, navigation: Navigation): Promise<void> {
  try {
    const { incognito } = await chrome.tabs.get(tabId);
    if (incognito || latest.get(tabId) !== navigation) return;
    await chrome.storage.session.set({ [keyOf(tabId)]: navigation });
  } catch {
    // The tab is gone or the storage is full. Either way, an older response must not stand in.
    await chrome.storage.session.remove(keyOf(tabId));
  }
}

export function recordNavigations(): void {
  chrome.webRequest.onHeadersReceived.addListener(onResponse, PAGES, ["responseHeaders"]);
  chrome.webRequest.onBeforeRedirect.addListener((details) => {
    const url = shownUrl(details);
    if (!url) return;
    chains.set(details.tabId, { requestId: details.requestId, urls: [...redirectsBefore(details), url] });
  }, PAGES);
  chrome.tabs.onRemoved.addListener((tabId) => {
    latest.delete(tabId);
    chains.delete(tabId);
    void chrome.storage.session.remove(keyOf(tabId));
  });
  handle("navigation", async ({ tabId }) => {
    const stored = await chrome.storage.session.get<Record<string, Navigation>>(keyOf(tabId));
    return latest.get(tabId) ?? stored[keyOf(tabId)] ?? null;
  });
}
