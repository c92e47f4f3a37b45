import { Languages, SlidersHorizontal, Wrench } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useT } from "../../www/i18n/context";
import { LANGUAGES, nativeName } from "../../www/i18n/languages";
import { CopyButton } from "../../www/ui/copy-button";
import type { Settings } from "../storage/settings";
import type { Check } from "./check";
import { fileText, reportText } from "./clipboard-text";

interface LanguageProps {
  language: Settings["language"];
  setLanguage(language: Settings["language"]): void;
}

interface Props extends LanguageProps {
  check: Check | undefined;
  url: string | undefined;
  crawler: string;
}

export function Footer({ check, url, crawler, ...languageProps }: Props): JSX.Element {
  const t = useT();
  const query = new URLSearchParams({ ...(url && { url }), agent: crawler });
  return (
    <footer>
      {/* The keys clear "Copied" when the check changes. */}
      <CopyButton
        key={`file ${check?.fetched.fetchedAt}`}
        quiet
        testId="copy-robots"
        label={t("popup.copyRobots")}
        copiedLabel={check?.report.caveats.includes("truncated") ? t("popup.copiedCut") : undefined}
        text={check?.report.basis.kind === "file" ? () => fileText(check.fetched) : undefined}
      />
      <CopyButton
        key={`report ${url} ${crawler}`}
        quiet
        testId="copy-report"
        label={t("popup.copyReport")}
        text={check && (() => reportText(t, check))}
      />
      <a
        class="button quiet"
        data-testid="workbench"
        href={`workbench.html?${query}`}
        target="_blank"
        rel="noreferrer"
      >
        <Wrench size={14} aria-hidden="true" />
        {t("popup.workbench")}
      </a>
      <LanguageMenu {...languageProps} />
      <button
        type="button"
        class="icon-button"
        data-testid="options"
        title={t("popup.settings")}
        aria-label={t("popup.settings")}
        onClick={() => chrome.runtime.openOptionsPage()}
      >
        <SlidersHorizontal size={15} aria-hidden="true" />
      </button>
    </footer>
  );
}

function LanguageMenu({ language, setLanguage }: LanguageProps): JSX.Element {
  const t = useT();
  // Naming the languages loads locale data for each, which the verdict should not wait for.
  const [showsNames, setShowsNames] = useState(false);
  const showNames = (): void => setShowsNames(true);
  return (
    <span class="icon-button language-menu" title={t("popup.language")}>
      <Languages size={15} aria-hidden="true" />
      <select
        data-testid="language"
        aria-label={t("popup.language")}
        value={language}
        onFocus={showNames}
        onPointerEnter={showNames}
        onChange={(event) => setLanguage(event.currentTarget.value as Settings["language"])}
      >
        <option value="auto">{t("popup.browserLanguage")}</option>
        {LANGUAGES.map((option) => (
          <option key={option} value={option} lang={option}>
            {showsNames ? nativeName(option) : option}
          </option>
        ))}
      </select>
    </span>
  );
}
