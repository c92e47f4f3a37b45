import { CircleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { useT } from "../../www/i18n/context";
import "./failed-strip.css";

/** A failure in one line, so that the tabs do not move. `subject` sets it apart from the verdict above. */
export function FailedStrip({ subject, retry }: { subject: string; retry(): void }): JSX.Element {
  const t = useT();
  return (
    <div class="failed-strip" role="alert" data-testid="failed" data-tone="error">
      <CircleAlert size={14} aria-hidden="true" />
      <span title={t("view.failed")}>
        <strong>{subject}</strong> · {t("view.failed.short")}
      </span>
      <button type="button" class="link-button" onClick={retry}>
        {t("state.retry")}
      </button>
    </div>
  );
}
