/** What is kept of one robots.txt, and which origins count as one site. */

import type { Expectation, Finding, PlatformChoice, WatchState } from "../engine/core";

export interface SiteRecord {
  /** The origin that serves the file. */
  home: string;
  /** Those that share the file. The last is `home`. */
  origins: string[];
  /** One for each origin, in the same order. */
  entries: OriginEntry[];
}

/** Everything stays filed under an origin, so that a site can part again when a redirect goes away. */
export interface OriginEntry {
  origin: string;
  /** The origin whose robots.txt this one's led to when it was last seen. */
  redirectsTo?: string;
  /** It was migrated from a store that kept no redirects, and its robots.txt has not been seen since. */
  isUnchecked?: boolean;
  keyUrls: Expectation[];
  drafts: DraftHead[];
  /** Newest first. */
  versions: VersionHead[];
  watch?: Watch;
  /** The user's correction of the recognised platform. */
  platform?: PlatformChoice;
}

export interface DraftHead {
  id: string;
  savedAt: number;
}

/** Times are milliseconds since 1970. */
export interface VersionHead {
  firstSeen: number;
  lastSeen: number;
  /** In bytes. */
  size: number;
}

export interface WatchChoices {
  label?: string;
  isMeantClosed?: boolean;
}

export interface Watch extends WatchChoices {
  /** It was listed without a scheme and has never answered, so it may serve only http. */
  isSchemeGuessed?: boolean;
  /** When the user last asked for a check of this site alone. */
  askedAt?: number;
  state: WatchState;
  /** Newest first. */
  changes: WatchedChange[];
}

export interface WatchedChange {
  at: number;
  /** The gravest first. Never empty. */
  findings: Finding[];
  /** Only in those of version 1. A finding now counts the rest. */
  unlisted: number;
  /** The file that it replaced is kept. */
  hasEarlierFile: boolean;
  /** `announced` once a stop has raised its notification. */
  status: "new" | "announced" | "seen";
}

/** The origins whose robots.txt one fetch passed, from the one asked to the one that served the file. */
export type Chain = readonly [string, ...string[]];

export function homeOf(chain: Chain): string {
  return chain.at(-1) ?? chain[0];
}

export function isEmpty({ entries }: SiteRecord): boolean {
  return entries.every(
    ({ keyUrls, drafts, versions, watch, platform }) =>
      !watch && !platform && keyUrls.length + drafts.length + versions.length === 0,
  );
}

export function entryOf({ entries }: SiteRecord, origin: string): OriginEntry {
  const entry = entries.find((it) => it.origin === origin);
  if (!entry) throw new Error(`${origin} is not of this site`);
  return entry;
}

export function siteOf(sites: SiteRecord[], origin: string): SiteRecord {
  const site = sites.find(({ origins }) => origins.includes(origin));
  if (!site) throw new Error(`${origin} has no site`);
  return site;
}

/** Whether the record already says all that the chain does. */
export function agreesWith({ entries }: SiteRecord, chain: Chain): boolean {
  return chain.every((origin, at) =>
    entries.some(
      (entry) => entry.origin === origin && entry.redirectsTo === chain[at + 1] && !entry.isUnchecked,
    ),
  );
}

export function withFullUrl(keyUrl: Expectation, origin: string): Expectation {
  return /^\/(?!\/)/.test(keyUrl.url) ? { ...keyUrl, url: origin + keyUrl.url } : keyUrl;
}

/** Also where one is a subdomain of the other, as a staging host is. */
function isOneDomain(...origins: [string, string]): boolean {
  const [one = "", other = ""] = origins.map((it) => `.${new URL(it).hostname.replace(/^www\./, "")}`);
  return one.endsWith(other) || other.endsWith(one);
}

/** The sites that `known` become once the chain has been seen. `known` must hold each stored origin of it. */
export function regroup(known: SiteRecord[], chain: Chain): SiteRecord[] {
  const entries = new Map(known.flatMap((site) => site.entries).map((entry) => [entry.origin, entry]));
  for (const [at, origin] of chain.entries()) {
    const entry = entries.get(origin) ?? { origin, keyUrls: [], drafts: [], versions: [] };
    entries.set(origin, { ...entry, redirectsTo: chain[at + 1], isUnchecked: undefined });
  }
  // This ends, since every redirect that was just set leads to the chain's last origin, which has none.
  const endOf = (origin: string): string => {
    const next = entries.get(origin)?.redirectsTo;
    return next === undefined ? origin : endOf(next);
  };
  const all = [...entries.values()];
  return all
    .filter(({ redirectsTo }) => redirectsTo === undefined)
    .map((home) => {
      const others = all.filter((entry) => entry !== home && endOf(entry.origin) === home.origin);
      const members = [...others, home].map((entry) => {
        const former = known.find(({ origins }) => origins.includes(entry.origin))?.home;
        // A path was meant for the old domain, whose redirect says where it has gone.
        const hasMoved = former && endOf(former) === home.origin && !isOneDomain(former, home.origin);
        return hasMoved ? { ...entry, keyUrls: entry.keyUrls.map((it) => withFullUrl(it, former)) } : entry;
      });
      return { home: home.origin, origins: members.map(({ origin }) => origin), entries: members };
    });
}
