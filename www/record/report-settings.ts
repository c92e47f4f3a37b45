/** What the user adds to their reports. Only a note belongs to one site. */

import { fieldsOf, isListOf, isString } from "./fields";

const KEY = "robotscope.report";
const VERSION = 1;
const MAX_NOTES = 100;
const PNG = /^data:image\/png;base64,[\w+/]+=*$/;

export interface ReportSettings {
  agency: string;
  /** A PNG, as a data URL. */
  logo: string | undefined;
  /** The ids of the sections that are left out. */
  omitted: string[];
  note: string;
}

interface Stored extends Omit<ReportSettings, "note"> {
  /** The last one written comes last. */
  notes: { site: string; text: string }[];
}

/** What could not be stored. It holds for as long as the page is open. */
let unsaved: Stored | undefined;

function storedFields(): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    return {};
  }
}

function isNote(value: unknown): value is Stored["notes"][number] {
  return isString(fieldsOf(value).site) && isString(fieldsOf(value).text);
}

function current(): Stored {
  if (unsaved) return unsaved;
  const fields = storedFields();
  const { agency, logo, omitted, notes } = fields.version === VERSION ? fields : fieldsOf(undefined);
  return {
    agency: isString(agency) ? agency : "",
    logo: isString(logo) && PNG.test(logo) ? logo : undefined,
    omitted: isListOf(omitted, isString) ? omitted : [],
    notes: Array.isArray(notes) ? notes.filter(isNote) : [],
  };
}

/** `site` is an origin, or the id of a draft that has none. */
export function reportSettings(site: string): ReportSettings {
  const { notes, ...forAll } = current();
  return { ...forAll, note: notes.find((it) => it.site === site)?.text ?? "" };
}

/** Returns whether it was stored. A private window stores nothing, and a newer release's data stays. */
export function changeReportSettings(
  site: string,
  { note, ...forAll }: Partial<ReportSettings>,
  isPrivate: boolean,
): boolean {
  const next = { ...current(), ...forAll };
  if (note !== undefined) {
    const others = next.notes.filter((it) => it.site !== site);
    next.notes = (note ? [...others, { site, text: note }] : others).slice(-MAX_NOTES);
  }
  unsaved = next;
  if (isPrivate || (storedFields().version ?? VERSION) !== VERSION) return false;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...next }));
  } catch (error) {
    console.warn(error);
    return false;
  }
  unsaved = undefined;
  return true;
}
