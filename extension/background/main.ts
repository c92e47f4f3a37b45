import { fetchUrl } from "../shared/fetch/fetch-url";
import { handle } from "../shared/messages";
import { saveSettings } from "../shared/settings";
import { toWire } from "../shared/wire";
import { registerPageFeatures } from "./page";
import { lookUpRobots } from "./robots";

handle("robots", async ({ url, ...options }) => toWire(await lookUpRobots(url, options)));
handle("fetch", async ({ url, ...options }) => toWire(await fetchUrl(url, options)));
handle("save-settings", saveSettings);
registerPageFeatures();
