/** The user's correction of a site's platform. */

import type { Platform, PlatformChoice } from "../engine/core";
import type { Writing } from "./database";
import { fieldsOf } from "./fields";
import type { Chain, SiteRecord } from "./site";
import { changeSite } from "./sites";

export const PLATFORMS = [
  "shopify",
  "wordpress",
  "yoast",
  "wix",
  "squarespace",
  "drupal",
  "magento",
  "other",
] as const satisfies Platform[];

export function isPlatformChoice(value: unknown): value is PlatformChoice {
  const { platform, ownsBlock } = fieldsOf(value);
  const isKnown = platform === undefined || PLATFORMS.some((known) => known === platform);
  const isObject = fieldsOf(value) === value && !Array.isArray(value);
  return isObject && isKnown && (!("ownsBlock" in fieldsOf(value)) || typeof ownsBlock === "boolean");
}

/** What is worth storing. `undefined` if it corrects nothing. */
export function correctionOf({ platform, ownsBlock }: PlatformChoice): PlatformChoice | undefined {
  if (!platform && !ownsBlock) return undefined;
  return { ...(platform && { platform }), ...(ownsBlock && { ownsBlock }) };
}

/** Where two origins disagree, the one that serves the file decides. */
export function platformOf({ entries }: SiteRecord): PlatformChoice | undefined {
  return entries.findLast(({ platform }) => platform)?.platform;
}

/** Every origin of the site gets it, and keeps it if they part. */
export function savePlatform(transaction: Writing, chain: Chain, choice: PlatformChoice): Promise<void> {
  return changeSite(transaction, chain, ({ entries }) => {
    for (const entry of entries) entry.platform = correctionOf(choice);
  });
}
