import { CircleAlert, Globe, LoaderCircle } from "lucide-preact";
import type { JSX } from "preact";
import { useT } from "../../../www/i18n/context";
import type { NoVerdict } from "../checker";
import "./card.css";

const EXPLANATIONS = {
  unsupported: "state.unsupported",
  "tab-failed": "view.failed",
  "background-failed": "state.background",
  "engine-failed": "state.engine",
} as const;

/** The card while there is no verdict. */
export function StateCard({ reason, refresh }: { reason: NoVerdict; refresh(): void }): JSX.Element {
  const t = useT();
  if (reason === "loading") {
    return (
      <div class="card" data-testid="verdict" data-verdict="loading">
        <div class="card-body">
          <LoaderCircle size={28} aria-hidden="true" />
          <h2>
            <strong>{t("state.loading")}</strong>
          </h2>
        </div>
      </div>
    );
  }
  const unsupported = reason === "unsupported";
  // The engine and the tab are set up as the popup starts, so only a reload tries them again.
  const retry = reason === "background-failed" ? refresh : () => location.reload();
  const Icon = unsupported ? Globe : CircleAlert;
  return (
    <div class="card" data-testid="verdict" data-verdict={unsupported ? reason : "unknown"}>
      <div class="card-body">
        <Icon size={28} aria-hidden="true" />
        <h2>
          <strong>{t(unsupported ? "state.nothing" : "verdict.unknown")}</strong>
        </h2>
        <p>{t(EXPLANATIONS[reason])}</p>
        {!unsupported && (
          <button type="button" class="button" data-testid="refresh" onClick={retry}>
            {t("state.retry")}
          </button>
        )}
      </div>
    </div>
  );
}
