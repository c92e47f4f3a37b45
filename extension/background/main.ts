import { fetchUrl } from "../fetch/fetch-url";
import { handle } from "../messaging/messages";
import { toWire } from "../messaging/wire";
import { saveSettings } from "../storage/settings";
import { registerBadge } from "./badge";
import { recordNavigations } from "./navigations";
import { lookUpRobots } from "./robots";

// Only listeners that are added while the background starts can wake it.
handle("robots", async ({ url, ...options }) => toWire(await lookUpRobots(url, options)));
handle("fetch", async ({ url, ...options }) => toWire(await fetchUrl(url, options)));
handle("save-settings", saveSettings);
recordNavigations();
registerBadge();
