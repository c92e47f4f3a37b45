import type { JSX } from "preact";
import { useT } from "../../../www/i18n/context";
import { caveatText } from "../../../www/i18n/verdict-text";
import { Notice } from "../../../www/ui/notice";
import type { CheckProps } from "../check";

export function Caveats({ check: { report } }: CheckProps): JSX.Element {
  const t = useT();
  // "other-operator" applies to most crawlers on every site, so it is a footnote under the rules instead.
  const caveats = report.caveats.filter((caveat) => caveat !== "other-operator");
  return (
    <>
      {caveats.map((caveat) => (
        <Notice key={caveat} tone={report.warnings.includes(caveat) ? "warning" : "note"}>
          {caveatText(t, caveat, report.crawler)}
        </Notice>
      ))}
    </>
  );
}
