/** Posts alerts to the user's webhook. Its address is a secret, and is in no message or log. */

import { type Alert, type AlertRow, boundedAlerts, type Update, webhookPost } from "../../www/engine/core";
import { DEADLINE_MS } from "../../www/engine/fetched";
import type { Translator } from "../../www/i18n/translator";
import { failureText } from "../../www/i18n/verdict-text";
import type { DeliveryFault, Writing } from "../../www/record/database";
import type { WatchedSite } from "../../www/record/watches";
import { changeWebhook, readWebhook } from "../../www/record/webhook";
import { findingWithExamples } from "../../www/review/text";
import { hasAccessTo } from "../fetch/permissions";
import { records } from "../storage/records";

/** Firefox has a consent of its own for data that leaves the browser. Chromium has only ours. */
const ASKS_ITSELF = location.protocol === "moz-extension:";
const SENT_DATA = {
  data_collection: ["browsingActivity", "websiteContent"],
} as chrome.permissions.Permissions;

/** Call it from a click, before anything is awaited. */
export async function requestConsent(): Promise<boolean> {
  return !ASKS_ITSELF || chrome.permissions.request(SENT_DATA);
}

export function faultText(t: Translator, fault: DeliveryFault): string {
  if (typeof fault === "number") return t("fetch.status", { status: fault });
  return fault === "consent" ? t("watch.webhook.noConsent") : failureText(t, fault);
}

/** `rows` are the core's, one for each finding. */
export function queueAlert(
  transaction: Writing,
  t: Translator,
  { origin: site, label }: WatchedSite,
  { state, findings }: Update,
  rows: AlertRow[],
): Promise<void> {
  return changeWebhook(transaction, (webhook) => {
    const worded = findings.map((finding, at) => ({
      ...(rows[at] as AlertRow),
      message: findingWithExamples(t, finding),
    }));
    webhook.undelivered = boundedAlerts([
      ...webhook.undelivered,
      { site, label, at: state.triedAt, rows: worded },
    ]);
  });
}

/** Resolves to why it failed, if it did. */
async function post(
  t: Translator,
  address: string,
  title: string,
  alerts: Alert[],
): Promise<DeliveryFault | undefined> {
  if (ASKS_ITSELF && !(await chrome.permissions.contains(SENT_DATA))) return "consent";
  const levels: [string, string, string] = [t("level.stop"), t("level.check"), t("level.info")];
  const unlisted = t("audit.unlisted", { count: "{count}" });
  const { url: given, body } = webhookPost(address, { title, alerts, now: Date.now(), levels, unlisted });
  // `fetch` refuses a URL with a password, and would name it in its error.
  const url = new URL(given);
  const headers = new Headers({ "content-type": "application/json" });
  if (url.username || url.password) {
    const login = new TextEncoder().encode(decodeURIComponent(`${url.username}:${url.password}`));
    headers.set("authorization", `Basic ${login.toBase64()}`);
    [url.username, url.password] = ["", ""];
  }
  const signal = AbortSignal.timeout(DEADLINE_MS);
  try {
    const response = await fetch(url, {
      method: "POST",
      headers,
      body,
      signal,
      credentials: "omit",
      redirect: "manual",
    });
    return response.ok ? undefined : response.status || "bad-redirect";
  } catch {
    if (signal.aborted) return "timeout";
    return (await hasAccessTo(url.origin)) ? "network" : "permission";
  }
}

export function sendTest(t: Translator, address: string): Promise<DeliveryFault | undefined> {
  return post(t, address, t("watch.webhook.testText"), []);
}

/** One message with all that is waiting. Only a pass calls this, so no alert is added meanwhile. */
export async function deliverAlerts(t: Translator): Promise<void> {
  const webhook = await records.read(readWebhook);
  if (!webhook?.undelivered.length) return;
  const fault = await post(t, webhook.address, t("watch.webhook.title"), webhook.undelivered);
  await records.write((transaction) =>
    changeWebhook(transaction, (stored) => {
      stored.fault = fault;
      if (fault === undefined) stored.undelivered = [];
    }),
  );
}
