/** The verdict on the toolbar button, for each tab. Nothing is fetched until the user turns it on. */

import { loadCore, type Verdict } from "../../www/engine/core";
import { withSite } from "../../www/engine/with-site";
import { loadTranslator } from "../../www/i18n/translator";
import type { Fetched } from "../../www/net/fetched";
import { robotsUrlOf, webUrl } from "../../www/net/web-url";
import { languageOf, loadSettings, onSettingsChanged, type Settings } from "../storage/settings";
import { lookUpRobots, onFreshRobots } from "./robots";

const LOOKS: Record<Verdict, { text: string; color: string }> = {
  allowed: { text: "✓", color: "#12692f" },
  blocked: { text: "✕", color: "#b3201a" },
  unavailable: { text: "!", color: "#9a4a00" },
  unknown: { text: "?", color: "#565e6c" },
};

type Tab = chrome.tabs.Tab;

interface Job {
  url: string | undefined;
  lookup?: Promise<Fetched>;
}

/** Only a tab's latest job may mark it. */
const jobs = new Map<number, Job>();
let settings: Promise<Settings> | undefined;

const urlOf = (tab: Tab): string | undefined => webUrl(tab.url ?? "")?.href;

/** Whatever is asked about a tab fails once it has closed, and then nothing is left to do. */
const unlessClosed = <T>(request: Promise<T>): Promise<T | undefined> => request.catch(() => undefined);

function clear(tabId: number): Promise<unknown> {
  const title = chrome.runtime.getManifest().action?.default_title ?? "";
  return unlessClosed(
    Promise.all([chrome.action.setBadgeText({ tabId, text: "" }), chrome.action.setTitle({ tabId, title })]),
  );
}

async function mark(tab: Tab, known?: Promise<Fetched>): Promise<void> {
  const { id: tabId, incognito } = tab;
  if (tabId === undefined) return;
  const url = urlOf(tab);
  const moved = jobs.get(tabId)?.url !== url;
  const job: Job = { url, lookup: known };
  jobs.set(tabId, job);
  settings ??= loadSettings();
  const chosen = await settings;
  if (!chosen.badge) return;
  // After `pushState` the browser leaves the last URL's verdict in place.
  if (moved) await clear(tabId);
  if (!url || jobs.get(tabId) !== job) return;

  job.lookup ??= lookUpRobots(url, { incognito });
  const [fetched, t] = await Promise.all([job.lookup, loadTranslator(languageOf(chosen)), loadCore()]);
  // The event of a navigation may still be on its way, so the tab itself is asked too.
  const now = await unlessClosed(chrome.tabs.get(tabId));
  if (!now || urlOf(now) !== url || jobs.get(tabId) !== job) return;

  const [ruling] = withSite(fetched, (site) => site.rulings([url], chosen.crawler));
  if (!ruling) return;
  const { text, color } = LOOKS[ruling.verdict];
  const title = t("badge.title", { verdict: t(`verdict.${ruling.verdict}`), crawler: chosen.crawler });
  await unlessClosed(
    Promise.all([
      chrome.action.setBadgeBackgroundColor({ tabId, color }),
      chrome.action.setBadgeTextColor({ tabId, color: "#ffffff" }),
      chrome.action.setTitle({ tabId, title }),
      chrome.action.setBadgeText({ tabId, text }),
    ]),
  );
}

/** Tabs out of sight are marked when they come into view, so that one switch does not fetch for all. */
async function startOver(next: Settings): Promise<void> {
  settings = Promise.resolve(next);
  jobs.clear();
  for (const tab of await chrome.tabs.query({})) {
    if (tab.id !== undefined) void clear(tab.id);
    if (tab.active) void mark(tab);
  }
}

/** Keeps the badge in step with a refresh in the popup. */
async function adopt(fetched: Fetched): Promise<void> {
  settings ??= loadSettings();
  if (!(await settings).badge) return;
  for (const tab of await chrome.tabs.query({})) {
    const url = urlOf(tab);
    if (url && robotsUrlOf(url) === fetched.url && !tab.incognito) void mark(tab, Promise.resolve(fetched));
  }
}

export function registerBadge(): void {
  chrome.tabs.onUpdated.addListener((tabId, change, tab) => {
    if (!change.url && !change.status) return;
    // Loading a document wipes the badge, so it is set again at the end, from the same lookup.
    const job = jobs.get(tabId);
    void mark(tab, change.status === "complete" && job?.url === urlOf(tab) ? job?.lookup : undefined);
  });
  chrome.tabs.onActivated.addListener(async ({ tabId }) => {
    const tab = await unlessClosed(chrome.tabs.get(tabId));
    if (tab) await mark(tab);
  });
  chrome.tabs.onRemoved.addListener((tabId) => jobs.delete(tabId));
  onSettingsChanged(startOver);
  onFreshRobots(adopt);
}
