/** Starts the passes. Their code is a script of its own, so that the popup's verdict does not wait for it. */

import { handle } from "../messaging/messages";
import { LONGEST_SLEEP_MS, PASS_SCRIPT, WATCH, WATCH_PAGE } from "./names";

/** Only a service worker has it, and only Firefox's background page may use `import()`. */
declare const importScripts: ((url: string) => void) | undefined;

/** The browser stops a background that has made no call for 30 s. */
const KEEP_ALIVE_MS = 20_000;

async function loadPass(): Promise<void> {
  if (globalThis.runWatchPass) return;
  const url = chrome.runtime.getURL(PASS_SCRIPT);
  if (typeof importScripts === "function") importScripts(url);
  else await import(url);
}

let isQueued = false;

/** Passes run one at a time. One that is asked for meanwhile follows, and finds what is still due. */
function startPass(): void {
  if (isQueued) return;
  isQueued = true;
  void navigator.locks.request(WATCH, async () => {
    isQueued = false;
    const keepAlive = setInterval(() => chrome.runtime.getPlatformInfo(), KEEP_ALIVE_MS);
    await loadPass()
      .then(() => globalThis.runWatchPass?.())
      .catch(console.error);
    clearInterval(keepAlive);
  });
}

/** Firefox clears it when the add-on is turned off, and has no event for turning it on. Or the clock was ahead. */
async function restoreAlarm(): Promise<void> {
  const alarm = await chrome.alarms.get(WATCH);
  if (!alarm || alarm.scheduledTime > Date.now() + LONGEST_SLEEP_MS) startPass();
}

const openPage = (): void => void chrome.tabs.create({ url: WATCH_PAGE });

/** The API is there only while the permission is. */
const openPageOnClick = (): void => chrome.notifications?.onClicked.addListener(openPage);

export function registerWatch(): void {
  // Later on, a service worker can import only what it imported while it was installed.
  addEventListener("install", () => void loadPass());
  chrome.alarms.onAlarm.addListener(startPass);
  // The mark on the toolbar button does not outlast a restart or an update.
  chrome.runtime.onStartup.addListener(startPass);
  chrome.runtime.onInstalled.addListener(startPass);
  handle("watch", async () => void startPass());
  restoreAlarm().catch(console.error);
  openPageOnClick();
  chrome.permissions.onAdded.addListener(openPageOnClick);
}
