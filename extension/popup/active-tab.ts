import { Job } from "../../www/async/job";
import { webUrl } from "../../www/net/web-url";

export interface ActiveTab {
  id: number | undefined;
  /** `undefined` on a page that no robots.txt governs. */
  url: string | undefined;
  incognito: boolean;
}

async function queryActiveTab(): Promise<ActiveTab> {
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  const url = webUrl(tab?.url || tab?.pendingUrl || "")?.href;
  return { id: tab?.id, url, incognito: tab?.incognito ?? false };
}

/** Reports the window's active tab now, and whenever it or its URL changes. */
export function watchActiveTab(onTab: (tab: ActiveTab) => void, onFailure: (error: unknown) => void): void {
  const query = new Job<ActiveTab>();
  let reported: ActiveTab | undefined;
  query.subscribe(() => {
    const { state } = query;
    if (state.status === "failed") {
      reported = undefined;
      onFailure(state.error);
    }
    if (state.status !== "ready") return;
    const tab = state.value;
    if (reported && reported.id === tab.id && reported.url === tab.url) return;
    reported = tab;
    onTab(tab);
  });
  const update = (): void => void query.run(queryActiveTab);
  update();
  chrome.tabs.onActivated.addListener(update);
  // `change.url` alone is not enough: it is absent when the tab leaves for a page that we may not see.
  chrome.tabs.onUpdated.addListener(
    (_, change, tab) => tab.active && (change.url || change.status) && update(),
  );
}

/** Chromium does this by itself. Firefox leaves the popup hanging over the tab that a link opened. */
export function closeOnTabSwitch(): void {
  chrome.tabs.onActivated.addListener(async ({ windowId }) => {
    const [ownTab, ownWindow] = await Promise.all([chrome.tabs.getCurrent(), chrome.windows.getCurrent()]);
    if (!ownTab && ownWindow.id === windowId) window.close();
  });
}
