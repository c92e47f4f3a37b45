import { Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useT } from "../../www/i18n/context";
import { typedUrl } from "../../www/net/web-url";

interface Props {
  url: string | undefined;
  tabUrl: string | undefined;
  onSubmit(url: string): void;
}

export function UrlField({ url, tabUrl, onSubmit }: Props): JSX.Element {
  const t = useT();
  const input = useRef<HTMLInputElement>(null);
  // A draft is dropped when the checked URL changes, so it records the URL that it was typed over.
  const [typed, setTyped] = useState<{ over: string | undefined; text: string; invalid?: boolean }>();
  const draft = typed?.over === url ? typed : undefined;

  const check = (next: string): void => {
    setTyped(undefined);
    onSubmit(next);
  };
  const commit = (): void => {
    if (!draft) return;
    const next = draft.text.trim() === "" ? tabUrl : typedUrl(draft.text, url);
    if (next) check(next);
    else setTyped({ ...draft, invalid: true });
  };
  return (
    <div class="url-field">
      <input
        ref={input}
        class="field"
        data-testid="url"
        aria-label={t("popup.url")}
        aria-invalid={draft?.invalid}
        aria-describedby={draft?.invalid ? "url-error" : undefined}
        placeholder={t("popup.url")}
        title={url}
        spellcheck={false}
        autocomplete="off"
        // Only https is hidden, because a host typed without a scheme is read as https.
        value={draft?.text ?? url?.replace(/^https:\/\/(?=[^/]*[.:])/, "") ?? ""}
        onInput={(event) => setTyped({ over: url, text: event.currentTarget.value })}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && commit()}
        onBlur={commit}
      />
      {tabUrl && url !== tabUrl && (
        <button
          type="button"
          class="icon-button"
          data-testid="back-to-tab"
          title={t("popup.backToTab")}
          aria-label={t("popup.backToTab")}
          onClick={() => {
            check(tabUrl);
            input.current?.focus();
          }}
        >
          <Undo2 size={14} aria-hidden="true" />
        </button>
      )}
      {draft?.invalid && (
        <p id="url-error" role="alert">
          {t("popup.badUrl")}
        </p>
      )}
    </div>
  );
}
