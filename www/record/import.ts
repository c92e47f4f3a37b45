/** Merges an export into the site records. What is there already stays. */

import type { StoredDraft, Writing } from "./database";
import { newSlot, putDraft } from "./drafts";
import type { Export, ExportedFile } from "./export";
import { fieldsOf, isListOf, isNumber, isOptional, isString } from "./fields";
import { keyOf, withFullUrls, without } from "./key-urls";
import { isPlatformChoice, platformOf } from "./platform";
import { isExpectation, isProject, isSiteOrigin } from "./project";
import { entryOf, type OriginEntry, type SiteRecord, type Watch } from "./site";
import { changeSite, findSite } from "./sites";
import { changeSchedule, INTERVALS, MAX_SITES, readWatched } from "./watches";

export interface Imported {
  sites: number;
  drafts: number;
  /** The key URLs and labels that differed from those here. */
  conflicts: number;
}

const isFlag = (value: unknown): boolean => value === undefined || typeof value === "boolean";

function isFinding(value: unknown): boolean {
  const { level, kind, crawlers, examples, changes } = fieldsOf(value);
  const hasLists = isListOf(crawlers, isString) && isListOf(examples, isString) && Array.isArray(changes);
  return ["stop", "check", "info"].includes(String(level)) && isString(fieldsOf(kind).code) && hasLists;
}

function isWatch(value: unknown, isState: (state: unknown) => boolean): boolean {
  const { state, changes, label, isMeantClosed, isSchemeGuessed } = fieldsOf(value);
  const isChange = (it: unknown): boolean =>
    isNumber(fieldsOf(it).at) && isListOf(fieldsOf(it).findings, isFinding);
  const hasChoices = isOptional(label, isString) && isFlag(isMeantClosed) && isFlag(isSchemeGuessed);
  return isState(state) && isListOf(changes, isChange) && hasChoices;
}

function isFile(value: unknown): boolean {
  const { key, facts, body } = fieldsOf(value);
  const [use, origin, time]: unknown[] = Array.isArray(key) ? key : [];
  const isKey = (use === "version" || use === "watch") && isSiteOrigin(origin) && isNumber(time);
  return isKey && Array.isArray(fieldsOf(facts).hops) && isString(body) && !/[^\w+/=]/.test(body);
}

/** The core has checked the format and the version, and `isState` asks it about a watched site's state. */
export function isExport(value: unknown, isState: (state: unknown) => boolean): value is Export {
  const { sites, drafts, files } = fieldsOf(value);
  const isVersion = (it: unknown): boolean =>
    ["firstSeen", "lastSeen", "size"].every((name) => isNumber(fieldsOf(it)[name]));
  const isEntry = (entry: unknown): boolean => {
    const { origin, redirectsTo, keyUrls, versions, watch, platform } = fieldsOf(entry);
    const hasOrigins = isSiteOrigin(origin) && isOptional(redirectsTo, isSiteOrigin);
    const hasLists = isListOf(keyUrls, isExpectation) && isListOf(versions, isVersion);
    return (
      hasOrigins &&
      hasLists &&
      isOptional(platform, isPlatformChoice) &&
      isOptional(watch, (it) => isWatch(it, isState))
    );
  };
  const isDraft = (draft: unknown): boolean => {
    const { id, savedAt, filedUnder } = fieldsOf(draft);
    return isString(id) && isNumber(savedAt) && isOptional(filedUnder, isSiteOrigin);
  };
  const hasSites = isListOf(sites, (site) => isListOf(fieldsOf(site).entries, isEntry));
  return hasSites && isListOf(drafts, isDraft) && isListOf(files, isFile);
}

/** Changes nothing, and resolves to `undefined`, if too many sites would be watched. */
export async function importRecords(transaction: Writing, file: Export): Promise<Imported | undefined> {
  const entries = file.sites.flatMap((site) => site.entries);
  const known = new Set((await readWatched(transaction)).map(({ origin }) => origin));
  const watched = entries.filter(({ watch }) => watch).map(({ origin }) => origin);
  if (new Set([...known, ...watched]).size > MAX_SITES) return undefined;

  let conflicts = 0;
  for (const site of file.sites) {
    // The origin that serves the file comes first, so that the others can join its record.
    for (const entry of site.entries.toReversed()) {
      const { origin, redirectsTo } = entry;
      const record = redirectsTo === undefined ? undefined : await findSite(transaction, redirectsTo);
      const home = record?.home ?? site.entries.at(-1)?.origin ?? origin;
      const joins = redirectsTo !== undefined && home !== origin;
      conflicts += await changeSite(transaction, joins ? [origin, home] : [origin], (it) => merge(it, entry));
    }
  }
  // The last file of a site that is watched here belongs to its own state.
  const isWanted = ({ key: [use, origin, time] }: ExportedFile): boolean =>
    use === "version" || time > 0 || !known.has(origin);
  const files = transaction.objectStore("files");
  for (const { key, facts, body } of file.files.filter(isWanted)) {
    if (!(await files.getKey(key))) await files.put({ facts, body: Uint8Array.fromBase64(body) }, key);
  }
  for (const draft of file.drafts) await importDraft(transaction, draft);
  const hasSchedule = await transaction.objectStore("settings").getKey("schedule");
  if (!hasSchedule && INTERVALS.includes(file.everyMinutes))
    await changeSchedule(transaction, { everyMinutes: file.everyMinutes });
  return { sites: file.sites.length, drafts: file.drafts.length, conflicts };
}

/** Returns the number of conflicts. */
function merge(site: SiteRecord, { origin, keyUrls, versions, watch, platform }: OriginEntry): number {
  const own = entryOf(site, origin);
  const ownKeyUrls = withFullUrls(own.keyUrls, site.home);
  const taken = new Set(ownKeyUrls.map(keyOf));
  const different = without(keyUrls, ownKeyUrls);
  const added = different.filter((keyUrl) => !taken.has(keyOf(keyUrl)));
  own.keyUrls.push(...added);
  if (platform) own.platform ??= platformOf(site) ?? platform;
  own.versions = newestFirst([...own.versions, ...versions], ({ firstSeen }) => firstSeen);
  const labels = new Set([own.watch?.label, watch?.label].filter(Boolean));
  own.watch = own.watch && watch ? mergeWatch(own.watch, watch) : (own.watch ?? watch);
  return different.length - added.length + Number(labels.size > 1);
}

function mergeWatch(own: Watch, other: Watch): Watch {
  return {
    ...own,
    label: own.label ?? other.label,
    isMeantClosed: own.isMeantClosed ?? other.isMeantClosed,
    changes: newestFirst([...own.changes, ...other.changes], ({ at }) => at),
  };
}

/** Of two with one time, the first stays. */
function newestFirst<T>(items: T[], timeOf: (item: T) => number): T[] {
  const distinct = new Map(items.toReversed().map((item) => [timeOf(item), item]));
  return [...distinct.values()].sort((a, b) => timeOf(b) - timeOf(a));
}

/** Where a draft was edited on both sides, both are kept. */
async function importDraft(transaction: Writing, draft: StoredDraft): Promise<void> {
  const drafts = transaction.objectStore("drafts");
  const isSame = ({ savedAt, project }: StoredDraft): boolean =>
    savedAt === draft.savedAt && JSON.stringify(project) === JSON.stringify(draft.project);
  const isTaken = (await drafts.getKey(draft.id)) !== undefined;
  if (isTaken && (await drafts.getAll()).some(isSame)) return;
  const { project, ...head } = { ...draft, id: isTaken ? newSlot().id : draft.id };
  if (isProject(project)) await putDraft(transaction, { ...head, project });
  else await drafts.put({ ...head, project });
}
