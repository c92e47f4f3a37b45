import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { latestValue } from "../../www/async/job";
import { useAsync } from "../../www/async/use-async";
import { useT } from "../../www/i18n/context";

const TOPICS = ["reads", "requests", "keeps"] as const;

/** What a new user is told before agreeing, and before choosing the badge and the history. */
export function Welcome({ hasAgreed, agree }: { hasAgreed: boolean; agree(): void }): JSX.Element {
  const t = useT();
  // The browser gives none if another extension has the suggested keys.
  const shortcut = latestValue(useAsync(async () => (await chrome.commands.getAll())[0]?.shortcut, []));
  return (
    <>
      <p>
        {t("welcome.lead")} {shortcut && t("welcome.shortcut", { shortcut })}
      </p>
      <dl class="welcome" data-testid="disclosure">
        {TOPICS.map((topic) => (
          <div key={topic}>
            <dt>{t(`welcome.${topic}.title`)}</dt>
            <dd>{t(`welcome.${topic}`)}</dd>
          </div>
        ))}
      </dl>
      <div class="consent">
        <button
          type="button"
          class={hasAgreed ? "button" : "button primary"}
          data-testid="agree"
          aria-disabled={hasAgreed}
          onClick={agree}
        >
          {hasAgreed && <Check size={16} aria-hidden="true" />}
          {t(hasAgreed ? "welcome.agreed" : "consent.agree")}
        </button>
        <p class="muted" role="status">
          {t(hasAgreed ? "welcome.agreedHint" : "welcome.agreeHint")}
        </p>
      </div>
      <h2>{t("welcome.choose")}</h2>
    </>
  );
}
