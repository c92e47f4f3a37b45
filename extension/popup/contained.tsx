import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { useT } from "../../www/i18n/context";

/** Keeps a fault in one part from taking the verdict with it. */
export function Contained({
  silent,
  children,
}: {
  silent?: boolean;
  children: ComponentChildren;
}): JSX.Element | null {
  const t = useT();
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (!error) return <>{children}</>;
  return silent ? null : <p class="empty">{t("popup.sectionFailed")}</p>;
}
