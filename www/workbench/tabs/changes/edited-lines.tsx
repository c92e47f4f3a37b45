import type { JSX } from "preact";
import { useAnswer } from "../../../async/use-answer";
import { LineChangeList } from "../../../changes/line-change-list";
import type { LineChange } from "../../../changes/line-changes";
import type { Engine } from "../../../engine/use-engine";
import { useT } from "../../../i18n/context";
import { layoutOf } from "../../state/file-text";

/** Compares plain text, so that other line ends or a byte order mark do not count as edits. */
export async function editedLines(
  engine: Engine,
  before: string,
  after: string,
): Promise<LineChange[] | "too-many"> {
  return (await engine.lineChanges(layoutOf(before).plain, layoutOf(after).plain)) ?? "too-many";
}

interface EditedLinesProps {
  engine: Engine;
  before: string;
  after: string;
  revision: number;
}

export function EditedLines({ engine, before, after, revision }: EditedLinesProps): JSX.Element | null {
  const t = useT();
  const lines = useAnswer(() => editedLines(engine, before, after), [revision]);
  if (!lines?.length) return null;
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
