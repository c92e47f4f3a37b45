import type { JSX } from "preact";
import { useT } from "../i18n/context";

export interface RevealProps {
  /** Shows a line of the file, counted from 1. */
  onReveal(line: number): void;
}

export function LineButton({ line, onReveal }: RevealProps & { line: number }): JSX.Element {
  const t = useT();
  return (
    <button type="button" class="link-button" onClick={() => onReveal(line)}>
      {t("common.line", { line })}
    </button>
  );
}
