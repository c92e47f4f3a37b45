import type { JSX } from "preact";
import { useT } from "../../www/i18n/context";
import { ErrorBoundary } from "../../www/ui/error-boundary";
import type { Check } from "./check";
import { FailedStrip } from "./failed-strip";
import { SECTIONS } from "./sections";

/** The sections' lines under the card. Their room is kept while there is no check yet. */
export function SectionStrips({ check }: { check: Check | undefined }): JSX.Element {
  const t = useT();
  return (
    <>
      {SECTIONS.map(
        ({ id, label, Strip }) =>
          Strip && (
            <div key={id} class="strip-slot" data-testid={`strip-${id}`}>
              {check && (
                <ErrorBoundary
                  resetOn={[check]}
                  fallback={() => <FailedStrip subject={t(label)} retry={check.redraw} />}
                >
                  <Strip check={check} />
                </ErrorBoundary>
              )}
            </div>
          ),
      )}
    </>
  );
}
