import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useT } from "../i18n/context";
import "./collapsed-rest.css";

interface Props {
  /** How many there are besides those in view. */
  count: number;
  /** How many of them the core sent. */
  listed: number;
  children(): ComponentChildren;
}

/** The rest of a list, which is drawn only once it is opened. */
export function CollapsedRest({ count, listed, children }: Props): JSX.Element | null {
  const t = useT();
  const [open, setOpen] = useState(false);
  if (count <= 0) return null;
  return (
    <details class="collapsed-rest" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("changes.more", { count })}</summary>
      {open && children()}
      {count > listed && <p class="muted">{t("audit.unlisted", { count: count - listed })}</p>}
    </details>
  );
}
