import type { JSX } from "preact";
import { useT } from "../i18n/context";

export function ExpectedButton({
  isExpected,
  onClick,
}: {
  isExpected: boolean;
  onClick(): void;
}): JSX.Element {
  const t = useT();
  return (
    <button type="button" class="link-button expected-button" data-testid="expected" onClick={onClick}>
      {t(isExpected ? "pages.expected.undo" : "pages.expected")}
    </button>
  );
}
