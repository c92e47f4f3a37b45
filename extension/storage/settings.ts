import { LANGUAGES, type Language, pickLanguage } from "../../www/i18n/languages";

export interface Settings {
  language: Language | "auto";
  /** The crawler that a check starts with: the one chosen last. */
  crawler: string;
  badge: boolean;
  history: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  language: "auto",
  crawler: "Googlebot",
  badge: false,
  history: true,
};

const KEY = "settings";
const VERSION = 1;

type StoredSettings = Partial<Record<keyof Settings | "version", unknown>> | undefined;

async function loadStored(): Promise<StoredSettings> {
  return (await chrome.storage.local.get<Record<string, StoredSettings>>(KEY))[KEY];
}

function parseSettings(stored: StoredSettings): Settings {
  if (stored?.version !== VERSION) return DEFAULT_SETTINGS;
  const { language, crawler, badge, history } = stored;
  return {
    language: LANGUAGES.find((known) => known === language) ?? DEFAULT_SETTINGS.language,
    crawler: typeof crawler === "string" && crawler !== "" ? crawler : DEFAULT_SETTINGS.crawler,
    badge: typeof badge === "boolean" ? badge : DEFAULT_SETTINGS.badge,
    history: typeof history === "boolean" ? history : DEFAULT_SETTINGS.history,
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

export function onSettingsChanged(listener: (settings: Settings) => void): void {
  chrome.storage.local.onChanged.addListener((changes) => {
    if (KEY in changes) listener(parseSettings(changes[KEY]?.newValue as StoredSettings));
  });
}

/** The chosen language, or else the browser's. */
export function languageOf({ language }: Pick<Settings, "language">): Language {
  if (language !== "auto") return language;
  // The browser picks this message from `_locales`, even where it lacks that language itself.
  const matched = chrome.i18n.getMessage("language");
  // It also falls back to English for a region that we lack, such as pt-PT, so its own tag is tried then.
  return pickLanguage([matched === "en" ? chrome.i18n.getUILanguage() : matched]);
}
