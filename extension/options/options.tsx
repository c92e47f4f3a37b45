import { ChevronDown } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type KnownCrawler, readTypedCrawler } from "../../www/engine/core";
import { useT } from "../../www/i18n/context";
import { LANGUAGES, nativeName } from "../../www/i18n/languages";
import { MAX_SITES, MAX_VERSIONS } from "../../www/record/versions";
import { CrawlerSelect } from "../../www/ui/crawler-select";
import { Notice } from "../../www/ui/notice";
import { type Settings, saveSettings } from "../storage/settings";
import { WATCH_PAGE } from "../watch/names";
import { RequestedSites } from "./requested-sites";
import { StoredHistory } from "./stored-history";
import { Welcome } from "./welcome";
import "./options.css";

const IS_FIRST_RUN = new URLSearchParams(location.search).has("welcome");

export interface OptionsProps {
  settings: Settings;
  /** `undefined` if the engine failed. */
  catalogue: KnownCrawler[] | undefined;
}

export function Options({ settings, catalogue }: OptionsProps): JSX.Element {
  const t = useT();
  const title = t(IS_FIRST_RUN ? "welcome.title" : "options.title");
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  // A new object for each failure, so that each one draws again and resets the control.
  const [unsaved, setUnsaved] = useState<{ cause: "newer" | "failed" }>();
  const save = (change: Partial<Settings>): void => {
    saveSettings(change).then(
      (saved) => setUnsaved(saved ? undefined : { cause: "newer" }),
      () => setUnsaved({ cause: "failed" }),
    );
  };
  const toggle = (name: "recordsPages" | "badge" | "history"): JSX.Element => (
    <input
      type="checkbox"
      data-testid={name}
      checked={settings[name]}
      onChange={(event) => save({ [name]: event.currentTarget.checked })}
    />
  );
  return (
    <main>
      <h1>
        <img src="icons/48.png" width={28} height={28} alt="" />
        {title}
      </h1>
      {IS_FIRST_RUN && (
        <Welcome hasAgreed={settings.recordsPages} agree={() => save({ recordsPages: true })} />
      )}
      <div class="options">
        {!IS_FIRST_RUN && (
          <Option label={t("options.recordsPages")} hint={t("options.recordsPagesHint")}>
            {toggle("recordsPages")}
          </Option>
        )}
        <Option label={t("options.badge")} hint={t("options.badgeHint")}>
          {toggle("badge")}
        </Option>
        <Option
          label={t("options.history")}
          hint={t("options.historyHint", { versions: MAX_VERSIONS, sites: MAX_SITES })}
        >
          {toggle("history")}
        </Option>
        {!IS_FIRST_RUN && <StoredHistory />}
        {!IS_FIRST_RUN && (
          <div class="option option-link">
            <span>
              <strong>{t("watch.title")}</strong> <span class="muted">{t("watch.empty.hint")}</span>
            </span>
            <a class="button" href={WATCH_PAGE}>
              {t("watch.all")}
            </a>
          </div>
        )}
        <RequestedSites
          origins={settings.requestedSites}
          onChange={(requestedSites) => save({ requestedSites })}
        />
        <Option label={t("popup.language")}>
          <span class="crawler-select">
            <select
              class="field"
              data-testid="language"
              value={settings.language}
              onChange={(event) => save({ language: event.currentTarget.value as Settings["language"] })}
            >
              <option value="auto">{t("popup.browserLanguage")}</option>
              {LANGUAGES.map((language) => (
                <option key={language} value={language} lang={language}>
                  {nativeName(language)}
                </option>
              ))}
            </select>
            <ChevronDown size={14} aria-hidden="true" />
          </span>
        </Option>
        <Option label={t("options.crawler")} hint={t("options.crawlerHint")}>
          <CrawlerSelect
            crawlers={catalogue ?? []}
            value={settings.crawler}
            readName={readTypedCrawler}
            onChange={(crawler) => save({ crawler, picked: null })}
          />
        </Option>
      </div>
      <div role="alert">
        {!catalogue && <Notice tone="error">{t("state.engine")}</Notice>}
        {unsaved && <Notice tone="error">{t(`options.unsaved.${unsaved.cause}`)}</Notice>}
      </div>
      <p class="muted">{t("options.privacy")}</p>
    </main>
  );
}

function Option({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="option">
      <span>
        <strong>{label}</strong> {hint && <span class="muted">{hint}</span>}
      </span>
      {children}
    </label>
  );
}
