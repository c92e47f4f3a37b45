/** All that the site records hold, as one file. The core's `watch/export.rs` reads its watched sites. */

import type { FetchFacts } from "../engine/core";
import { otherSpellings } from "../net/other-spellings";
import type { FileKey, Reading, StoredDraft } from "./database";
import { withFullUrls } from "./key-urls";
import type { OriginEntry } from "./site";
import { allSites } from "./sites";
import { readSchedule } from "./watches";

export interface ExportedFile {
  key: FileKey;
  facts: FetchFacts;
  /** In base64. */
  body: string;
}

export interface Export {
  format: "robotscope-export";
  version: 1;
  /** The host's own. The webhook is none of them, since its address is a secret. */
  settings: unknown;
  everyMinutes: number;
  sites: { entries: OriginEntry[] }[];
  drafts: StoredDraft[];
  files: ExportedFile[];
}

/** A watched site that redirects to another domain may do so by accident, and its paths stay its own. */
function ownHome({ origin, watch }: OriginEntry, home: string): string {
  return watch && !otherSpellings(origin).includes(home) ? origin : home;
}

export async function exportRecords(transaction: Reading, settings: unknown): Promise<Export> {
  const store = transaction.objectStore("files");
  const [keys, stored] = [await store.getAllKeys(), await store.getAll()];
  const sites = (await allSites(transaction)).map(({ home, entries }) => ({
    entries: entries.map((entry) => ({
      ...entry,
      keyUrls: withFullUrls(entry.keyUrls, ownHome(entry, home)),
    })),
  }));
  return {
    format: "robotscope-export",
    version: 1,
    settings,
    everyMinutes: (await readSchedule(transaction)).everyMinutes,
    sites,
    drafts: await transaction.objectStore("drafts").getAll(),
    files: stored.flatMap(({ facts, body }, at) =>
      body instanceof Uint8Array ? [{ key: keys[at] as FileKey, facts, body: body.toBase64() }] : [],
    ),
  };
}
