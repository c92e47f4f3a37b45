import { fetchUrl } from "../fetch/fetch-url";
import { toWire } from "../fetch/wire";
import { handle } from "../messaging/messages";
import { saveSettings } from "../storage/settings";
import { registerWatch } from "../watch/wake";
import { followCard, followTags, registerBadge } from "./badge";
import { blockedLinks } from "./blocked-links";
import { followSettings } from "./current-settings";
import { firstCard } from "./first-card";
import { registerFirstRun } from "./first-run";
import { forgetClosedTabs, knownPage } from "./learnt";
import { registerLinkMenu } from "./link-menu";
import { recordNavigations } from "./navigations";
import { observeResources } from "./observe-tab";
import { lookUpRobots } from "./robots";
import { registerTagWatcher } from "./tag-watcher";

// Only listeners that are added while the background starts can wake it.
handle("card", ({ data: { url, ...options } }) => firstCard(url, options));
handle("robots", async ({ data: { url, ...options } }) => toWire(await lookUpRobots(url, options)));
handle("fetch", async ({ data: { url, ...options } }) => toWire(await fetchUrl(url, options)));
handle("page", ({ data }) => knownPage(data.tabId, data.url));
handle("resources", ({ data }) => observeResources(data.tabId));
handle("tags-changed", ({ sender }) => followTags(sender.tab?.id));
handle("badge", ({ data }) => followCard(data.tabId, data.page));
handle("blocked-links", ({ data, sender }) =>
  blockedLinks(data.urls, data.crawler, sender.tab?.incognito ?? true),
);
handle("save-settings", ({ data }) => saveSettings(data));
followSettings();
recordNavigations();
forgetClosedTabs();
registerBadge();
registerTagWatcher();
registerLinkMenu();
registerFirstRun();
registerWatch();
