/** What a draft stores, and a share link carries. Files are held as the workbench's `toText` gives them. */

import type { Expectation, Expected, FetchFacts, KeyPages, PlatformChoice } from "../engine/core";
import { isOrigin } from "../net/address";
import { webUrl } from "../net/web-url";
import { fieldsOf, isListOf, isNumber, isOptional, isString } from "./fields";
import { isPlatformChoice } from "./platform";

/** Only the address is kept, so the file is fetched again whenever it is needed. */
export interface UrlSource {
  kind: "url";
  url: string;
}

export interface FileSource {
  kind: "file";
  /** Empty if it was pasted. */
  name: string;
  text: string;
  /** When it was opened. Version 1 did not note that. */
  at?: number;
}

export type Source = UrlSource | FileSource;

export interface Edit {
  text: string;
  /** Of the last keystroke. */
  at?: number;
  /** The URL of the fetched file that was edited. */
  of?: string;
  /** The checksum of the site's live file when the edit began, or when the user last took note of it. */
  from?: number;
}

/** What a site answered to the sender of a link. */
export interface SharedAnswer {
  url: string;
  facts: FetchFacts;
  text: string;
  fetchedAt: number;
}

export interface Project {
  origin?: string;
  /** What the draft is compared with. Absent for the site's live file. */
  base?: Source;
  /** What the draft starts from. Absent for the site's live file. */
  start?: Source | { kind: "new" };
  /** Absent until the user changes the draft. */
  edit?: Edit;
  /** The key URLs. A site's draft is stored without them, since they belong to the site. */
  expectations: Expectation[];
  /** What the user expects on staging sites. */
  expected?: Expected[];
  /** The user's correction of the recognised platform. That of a site is in its record instead. */
  platform?: PlatformChoice;
  /** It came in a share link, and so stays out of the record of its site. */
  shared?: {
    /** Of the sender's record of the site. */
    origins: string[];
    /** Oldest first. They stand in for every fetch, until the user asks for one. */
    answers?: SharedAnswer[];
    /** The home page and key URLs as the sender read them, with the robots.txt files that they needed. `unshared` counts the pages of lists that were no go. */
    pages?: { keyPages: KeyPages; files: SharedAnswer[]; unshared: number };
    /** The sender's conclusion rested on a list, which no link holds. */
    needsList?: boolean;
  };
}

export function belongsToSite(project: Project): project is Project & { origin: string } {
  return project.origin !== undefined && !project.shared;
}

/** Whether there is nothing in it that the user could miss. */
export function isBlank(project: Project): boolean {
  const { base, start, edit, expectations, expected, shared } = project;
  if (base || edit || shared || expected?.length || (start && start.kind !== "new")) return false;
  return belongsToSite(project) || expectations.length === 0;
}

export function isExpectation(value: unknown): value is Expectation {
  const { url, crawler, verdict, indexable } = fieldsOf(value);
  const isDemand =
    verdict === "allowed"
      ? indexable === undefined || indexable === true
      : verdict === "blocked" && !indexable;
  return isString(url) && isString(crawler) && isDemand;
}

/** The core passes over a cause that it does not know. */
function isExpected(value: unknown): boolean {
  const { origin, cause } = fieldsOf(value);
  return isSiteOrigin(origin) && isString(fieldsOf(cause).code);
}

export function isSiteOrigin(value: unknown): value is string {
  return isString(value) && isOrigin(value);
}

function isUrl(value: unknown): value is string {
  return isString(value) && webUrl(value)?.href === value;
}

function isSource(value: unknown): boolean {
  const { kind, url, name, text, at } = fieldsOf(value);
  if (kind === "url") return isUrl(url);
  return kind === "file" && isString(name) && isString(text) && isOptional(at, isNumber);
}

function isEdit(value: unknown): boolean {
  const { text, at, of, from } = fieldsOf(value);
  return isString(text) && isOptional(at, isNumber) && isOptional(of, isUrl) && isOptional(from, isNumber);
}

/** The core checks the rest of the facts when it reads them. */
function isSharedAnswer(value: unknown): boolean {
  const { url, facts, text, fetchedAt } = fieldsOf(value);
  return isUrl(url) && Array.isArray(fieldsOf(facts).hops) && isString(text) && isNumber(fetchedAt);
}

function isShared(value: unknown): boolean {
  const { origins, answers, pages } = fieldsOf(value);
  return (
    isListOf(origins, isSiteOrigin) &&
    isOptional(answers, (it) => isListOf(it, isSharedAnswer)) &&
    isOptional(pages, isSharedPages)
  );
}

/** The core checks the trails when it reads them. */
function isSharedPages(value: unknown): boolean {
  const { keyPages, files, unshared } = fieldsOf(value);
  const isSide = (side: unknown): boolean =>
    isListOf(fieldsOf(side).origins, isSiteOrigin) &&
    isListOf(fieldsOf(side).trails, (it) => isUrl(fieldsOf(it).url));
  return (
    isSide(fieldsOf(keyPages).old) &&
    isSide(fieldsOf(keyPages).new) &&
    isListOf(files, isSharedAnswer) &&
    isNumber(unshared)
  );
}

/** Checks every field, since anyone can write a link. */
export function isProject(value: unknown): value is Project {
  const { origin, base, start, edit, expectations, expected, platform, shared } = fieldsOf(value);
  return (
    isOptional(origin, isSiteOrigin) &&
    isOptional(base, isSource) &&
    isOptional(start, (it) => fieldsOf(it).kind === "new" || isSource(it)) &&
    isOptional(edit, isEdit) &&
    isListOf(expectations, isExpectation) &&
    isOptional(expected, (it) => isListOf(it, isExpected)) &&
    isOptional(platform, isPlatformChoice) &&
    isOptional(shared, isShared)
  );
}
