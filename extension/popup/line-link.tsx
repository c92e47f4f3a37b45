import type { JSX } from "preact";
import { useT } from "../../www/i18n/context";
import type { CheckProps } from "./check";

/** "line 14", which opens the file there. */
export function LineLink({ check, line }: CheckProps & { line: number }): JSX.Element {
  const t = useT();
  return (
    <button type="button" class="link-button" onClick={() => check.showLine(line)}>
      {t("common.line", { line })}
    </button>
  );
}
