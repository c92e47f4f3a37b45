import { CircleAlert, Globe, LoaderCircle } from "lucide-preact";
import type { JSX } from "preact";
import { useT } from "../../../www/i18n/context";
import type { Lookup } from "../checker";
import "./card.css";

/** The card while there is no verdict. A file that is ready but gave none means the engine failed. */
export function StateCard({ lookup, retry }: { lookup: Lookup; retry(): void }): JSX.Element {
  const t = useT();
  if (lookup.kind === "loading") {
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
  const state = lookup.kind === "failed" ? lookup.fault : lookup.kind === "ready" ? "engine" : lookup.kind;
  const unsupported = state === "unsupported";
  const Icon = unsupported ? Globe : CircleAlert;
  return (
    <div class="card" data-testid="verdict" data-verdict={unsupported ? state : "unknown"}>
      <div class="card-body">
        <Icon size={28} aria-hidden="true" />
        <h2>
          <strong>{t(unsupported ? "state.nothing" : "verdict.unknown")}</strong>
        </h2>
        <p>{t(`state.${state}`)}</p>
        {!unsupported && (
          <button
            type="button"
            class="button"
            data-testid="refresh"
            onClick={state === "engine" ? () => location.reload() : retry}
          >
            {t("state.retry")}
          </button>
        )}
      </div>
    </div>
  );
}
