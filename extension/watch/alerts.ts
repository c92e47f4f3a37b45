/** How a stop reaches the user: a notification, and a mark on the toolbar button until it is seen. */

import { pause } from "../../www/async/pause";
import { loadTranslator, type Translator } from "../../www/i18n/translator";
import { siteName } from "../../www/net/address";
import {
  alertCount,
  markChanges,
  readWatched,
  unseenStops,
  type WatchedSite,
} from "../../www/record/watches";
import { findingWithExamples } from "../../www/review/text";
import { records } from "../storage/records";
import { languageOf, loadSettings } from "../storage/settings";

export const NOTIFICATIONS: chrome.permissions.Permissions = { permissions: ["notifications"] };

const SITES_NAMED = 3;
/** A stop waits this long for others, so that the notification is not redrawn for each. */
const STOP_DELAY_MS = 1_000;

export const loadUserTranslator = async (): Promise<Translator> =>
  loadTranslator(languageOf(await loadSettings()));

/** On the icon, since the badge is the page's own. */
export async function showMark(sites: WatchedSite[]): Promise<void> {
  const count = alertCount(sites);
  const name = count > 0 ? "alert-" : "";
  await chrome.action.setIcon({ path: { 16: `icons/${name}16.png`, 32: `icons/${name}32.png` } });
  const plain = chrome.runtime.getManifest().action?.default_title ?? "";
  await chrome.action.setTitle({
    title: count > 0 ? (await loadUserTranslator())("watch.alerts", { count }) : plain,
  });
}

/** One notification for all of a pass. It is raised at the first stop, and grows with those that follow. */
export class Announcer {
  readonly #id = crypto.randomUUID();
  /** By origin. */
  readonly #lines = new Map<string, string>();
  #isWaiting = false;

  constructor(private readonly t: Translator) {}

  announceSoon(): void {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    pause(STOP_DELAY_MS)
      .then(() => {
        this.#isWaiting = false;
        return this.announce();
      })
      .catch(console.error);
  }

  async announce(): Promise<void> {
    await navigator.locks.request(this.#id, async () => {
      const sites = await records.read(readWatched);
      await showMark(sites);
      const news = sites
        .map((site) => ({ site, stops: unseenStops(site).filter(({ status }) => status === "new") }))
        .filter(({ stops }) => stops.length > 0);
      for (const { site, stops } of news) {
        const gravest = stops[0]?.findings[0];
        const name = site.label ? `${site.label} (${siteName(site.origin)})` : siteName(site.origin);
        if (gravest) this.#lines.set(site.origin, `${name}: ${findingWithExamples(this.t, gravest)}`);
      }
      if (news.length > 0 && (await chrome.permissions.contains(NOTIFICATIONS))) await this.#notify();
      for (const { site, stops } of news)
        await records.write((transaction) => markChanges(transaction, site.origin, stops, "announced"));
    });
  }

  #notify(): Promise<string> {
    return chrome.notifications.create(this.#id, {
      type: "basic",
      iconUrl: "icons/128.png",
      title: this.t("watch.alerts", { count: this.#lines.size }),
      message: [...this.#lines.values()].slice(0, SITES_NAMED).join("\n"),
    });
  }
}
