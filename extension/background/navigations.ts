/** Keeps each tab's latest response, since its headers cannot be asked for afterwards. */

import { Job } from "../../www/async/job";
import { webUrl } from "../../www/net/web-url";
import { handle } from "../messaging/messages";
import type { Navigation } from "../messaging/navigation";

const INDEXING_HEADERS = /^(x-robots-tag|link|content-type)$/i;
const PAGES: chrome.webRequest.RequestFilter = { urls: ["http://*/*", "https://*/*"], types: ["main_frame"] };

const keyOf = (tabId: number): string => `navigation.v1:${tabId}`;

/** A copy in memory, which still answers when session storage is full. */
const latest = new Map<number, { navigation: Navigation; storing: Job<void> }>();
const redirectChains = new Map<number, { requestId: string; urls: string[] }>();

type ResponseDetails = chrome.webRequest.OnHeadersReceivedDetails & { incognito?: boolean };

function redirectsBefore({ tabId, requestId }: { tabId: number; requestId: string }): string[] {
  const chain = redirectChains.get(tabId);
  return chain?.requestId === requestId ? chain.urls : [];
}

/** A page that the browser loads ahead of a click is not the one in the tab. */
function shownUrl({
  tabId,
  url,
  documentLifecycle,
}: Omit<ResponseDetails, "statusLine">): string | undefined {
  return tabId < 0 || documentLifecycle === "prerender" ? undefined : webUrl(url)?.href;
}

function onResponse(details: ResponseDetails): undefined {
  const { tabId, statusCode: status, timeStamp: receivedAt, responseHeaders = [] } = details;
  const url = shownUrl(details);
  if (!url) return;
  const headers = responseHeaders.flatMap(({ name, value = "" }) =>
    INDEXING_HEADERS.test(name) ? [{ name, value }] : [],
  );
  const navigation = { url, status, headers, redirects: redirectsBefore(details), receivedAt };
  const storing = latest.get(tabId)?.storing ?? new Job<void>();
  latest.set(tabId, { navigation, storing });
  void storing.run((signal) => store(tabId, navigation, signal));
}

async function store(tabId: number, navigation: Navigation, signal: AbortSignal): Promise<void> {
  try {
    const { incognito } = await chrome.tabs.get(tabId);
    if (incognito || signal.aborted) return;
    await chrome.storage.session.set({ [keyOf(tabId)]: navigation });
  } catch {
    // The tab is gone or the storage is full. Either way, the stored response is out of date.
    await chrome.storage.session.remove(keyOf(tabId));
  }
}

export function recordNavigations(): void {
  chrome.webRequest.onHeadersReceived.addListener(onResponse, PAGES, ["responseHeaders"]);
  chrome.webRequest.onBeforeRedirect.addListener((details) => {
    const url = shownUrl(details);
    if (!url) return;
    redirectChains.set(details.tabId, {
      requestId: details.requestId,
      urls: [...redirectsBefore(details), url],
    });
  }, PAGES);
  chrome.tabs.onRemoved.addListener((tabId) => {
    latest.get(tabId)?.storing.cancel();
    latest.delete(tabId);
    redirectChains.delete(tabId);
    void chrome.storage.session.remove(keyOf(tabId));
  });
  handle("navigation", async ({ tabId }) => {
    const stored = await chrome.storage.session.get<Record<string, Navigation>>(keyOf(tabId));
    return latest.get(tabId)?.navigation ?? stored[keyOf(tabId)] ?? null;
  });
}
