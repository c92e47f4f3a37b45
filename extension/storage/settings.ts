import { LANGUAGES, type Language, pickLanguage } from "../../www/i18n/languages";
import { fieldsOf } from "../../www/record/fields";

export interface Settings {
  language: Language | "auto";
  /** The default crawler. */
  crawler: string;
  /** Another one, picked in the popup. It holds until the user goes back to the default. */
  picked: string | null;
  /** The user has agreed that each page's response is noted. */
  recordsPages: boolean;
  badge: boolean;
  history: boolean;
  /** The origins whose pages may be requested without a click. */
  requestedSites: string[];
}

export const DEFAULT_SETTINGS: Settings = {
  language: "auto",
  crawler: "Googlebot",
  picked: null,
  recordsPages: false,
  badge: false,
  history: false,
  requestedSites: [],
};

const KEY = "settings";
const VERSION = 1;

type StoredSettings = Partial<Record<keyof Settings | "version", unknown>> | undefined;

async function loadStored(): Promise<StoredSettings> {
  return (await chrome.storage.local.get<Record<string, StoredSettings>>(KEY))[KEY];
}

function parseSettings(stored: StoredSettings): Settings {
  if (stored?.version !== VERSION) return DEFAULT_SETTINGS;
  const { language, crawler, picked, recordsPages, badge, history, requestedSites } = stored;
  return {
    language: LANGUAGES.find((known) => known === language) ?? DEFAULT_SETTINGS.language,
    crawler: typeof crawler === "string" && crawler !== "" ? crawler : DEFAULT_SETTINGS.crawler,
    picked: typeof picked === "string" && picked !== "" ? picked : null,
    // Settings without an answer are from before the question, when the first-run page told of it.
    recordsPages: recordsPages === undefined || recordsPages === true,
    badge: typeof badge === "boolean" ? badge : DEFAULT_SETTINGS.badge,
    history: typeof history === "boolean" ? history : DEFAULT_SETTINGS.history,
    requestedSites: Array.isArray(requestedSites)
      ? requestedSites.filter((it) => typeof it === "string")
      : [],
  };
}

export async function loadSettings(): Promise<Settings> {
  return parseSettings(await loadStored());
}

/** Resolves to `false`, and writes nothing, where a newer version has stored the settings. */
export async function saveSettings(change: Partial<Settings>): Promise<boolean> {
  // The lock keeps two quick changes, even from two pages, from undoing each other.
  return await navigator.locks.request(KEY, async () => {
    const stored = await loadStored();
    if (Number(stored?.version) > VERSION) return false;
    await chrome.storage.local.set({ [KEY]: { version: VERSION, ...parseSettings(stored), ...change } });
    return true;
  });
}

/** Takes over those that are still at their default here. Consent is never imported. */
export async function importSettings(exported: unknown): Promise<void> {
  const [own, theirs] = [
    await loadSettings(),
    parseSettings({ ...fieldsOf(exported), recordsPages: false, version: VERSION }),
  ];
  const isUnset = ([name]: [string, unknown]): boolean =>
    own[name as keyof Settings] === DEFAULT_SETTINGS[name as keyof Settings];
  const requestedSites = [...new Set([...own.requestedSites, ...theirs.requestedSites])];
  await saveSettings({ ...Object.fromEntries(Object.entries(theirs).filter(isUnset)), requestedSites });
}

/**
 * The history was on by default before a first run stored the user's choice, so those who have made none keep it.
 * Settings that cannot be read are left as they are.
 */
export async function keepHistoryOn(): Promise<void> {
  await navigator.locks.request(KEY, async () => {
    const stored = await loadStored();
    if (stored !== undefined && (stored?.version !== VERSION || stored.history !== undefined)) return;
    await chrome.storage.local.set({ [KEY]: { version: VERSION, ...parseSettings(stored), history: true } });
  });
}

export function onSettingsChanged(listener: (settings: Settings) => void): void {
  chrome.storage.local.onChanged.addListener((changes) => {
    if (KEY in changes) listener(parseSettings(changes[KEY]?.newValue as StoredSettings));
  });
}

/** The crawler that a check starts with. */
export function crawlerOf({ crawler, picked }: Settings): string {
  return picked ?? crawler;
}

/** Never in a private window, since our requests go through the ordinary profile's connection. */
export function requestsAlways({ requestedSites }: Settings, url: string, incognito: boolean): boolean {
  return !incognito && requestedSites.includes(new URL(url).origin);
}

/** The chosen language, or else the browser's. */
export function languageOf({ language }: Pick<Settings, "language">): Language {
  if (language !== "auto") return language;
  // The browser picks this message from `_locales`, even where it lacks that language itself.
  const matched = chrome.i18n.getMessage("language");
  // It also falls back to English for a region that we lack, such as pt-PT, so its own tag is tried then.
  return pickLanguage([matched === "en" ? chrome.i18n.getUILanguage() : matched]);
}
