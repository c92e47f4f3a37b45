import { webUrl } from "../../www/net/web-url";

export interface ActiveTab {
  id: number | undefined;
  /** `undefined` on a page that no robots.txt governs. */
  url: string | undefined;
  incognito: boolean;
}

/** Reports the window's active tab now, and whenever it or its URL changes. */
export function watchActiveTab(listener: (tab: ActiveTab) => void): void {
  let shown: ActiveTab | undefined;
  let queries = 0;
  const look = async (): Promise<void> => {
    const query = ++queries;
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    const url = webUrl(tab?.url || tab?.pendingUrl || "")?.href;
    if (query !== queries || (shown && shown.id === tab?.id && shown.url === url)) return;
    shown = { id: tab?.id, url, incognito: tab?.incognito ?? false };
    listener(shown);
  };
  void look();
  chrome.tabs.onActivated.addListener(look);
  // Not `change.url`, which is absent when the tab leaves for a page that we may not see.
  chrome.tabs.onUpdated.addListener(
    (_, change, tab) => tab.active && (change.url || change.status) && look(),
  );
}

/** Chromium does this by itself. Firefox leaves the popup hanging over the tab that a link opened. */
export function closeOnTabSwitch(): void {
  chrome.tabs.onActivated.addListener(async ({ windowId }) => {
    const [ownTab, ownWindow] = await Promise.all([chrome.tabs.getCurrent(), chrome.windows.getCurrent()]);
    if (!ownTab && ownWindow.id === windowId) window.close();
  });
}
