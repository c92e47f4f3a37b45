import type { JSX } from "preact";
import { useT } from "../../../../www/i18n/context";
import { caveatText } from "../../../../www/i18n/verdict-text";
import type { CheckProps } from "../../check";
import { Redirects } from "./redirects";

const PHASES = ["hours", "month", "later"] as const;

/** In place of the rules: what it means that no file was read. */
export function NoFile({ check: { report, fetched } }: CheckProps): JSX.Element {
  const t = useT();
  const { basis } = report;
  const isOurFailure = basis.kind === "failed" && basis.cause === "permission";
  return (
    <div class="no-file">
      {basis.kind !== "file" && <p>{t(`explain.${isOurFailure ? "permission" : basis.kind}`)}</p>}
      {basis.kind === "server-error" && (
        <dl class="timeline">
          {PHASES.map((phase) => (
            <div key={phase}>
              <dt>{t(`timeline.${phase}.when`)}</dt>
              <dd>{t(`timeline.${phase}.what`)}</dd>
            </div>
          ))}
        </dl>
      )}
      {report.verdict !== "unknown" && report.caveats.includes("other-operator") && (
        <p class="footnote">{caveatText(t, "other-operator", report.crawler)}</p>
      )}
      <Redirects fetched={fetched} open />
    </div>
  );
}
