import type { JSX } from "preact";
import { LineChangeList } from "../../../changes/line-change-list";
import { useT } from "../../../i18n/context";
import type { Changes } from "./use-changes";

export function EditedLines({ lines }: Pick<Changes, "lines">): JSX.Element | null {
  const t = useT();
  if (lines.length === 0) return null;
  return (
    <section class="edited-lines" data-testid="edited-lines">
      <h2>{t("compare.lines")}</h2>
      {lines === "too-many" ? (
        <p class="muted">{t("compare.lines.tooMany")}</p>
      ) : (
        <LineChangeList lines={lines} first={20} />
      )}
    </section>
  );
}
