import type { Reading, StoredWebhook, Writing } from "./database";

export async function readWebhook(transaction: Reading): Promise<StoredWebhook | undefined> {
  return (await transaction.objectStore("settings").get("webhook")) as StoredWebhook | undefined;
}

/** What an earlier address did not take goes to the new one. */
export async function setWebhook(transaction: Writing, address: string): Promise<void> {
  const undelivered = (await readWebhook(transaction))?.undelivered ?? [];
  await transaction.objectStore("settings").put({ address, undelivered }, "webhook");
}

export function removeWebhook(transaction: Writing): Promise<void> {
  return transaction.objectStore("settings").delete("webhook");
}

/** It does nothing where there is none. */
export async function changeWebhook(
  transaction: Writing,
  change: (webhook: StoredWebhook) => void,
): Promise<void> {
  const webhook = await readWebhook(transaction);
  if (!webhook) return;
  change(webhook);
  await transaction.objectStore("settings").put(webhook, "webhook");
}
