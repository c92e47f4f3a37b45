import { CircleAlert, Info, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import "./notice.css";

const ICONS = { error: CircleAlert, warning: TriangleAlert, note: Info };

/** A sentence or two on a tint, with an icon. */
export function Notice({
  tone,
  children,
}: {
  tone: keyof typeof ICONS;
  children: ComponentChildren;
}): JSX.Element {
  const Icon = ICONS[tone];
  return (
    <div class="notice" data-tone={tone}>
      <Icon size={14} aria-hidden="true" />
      <div>{children}</div>
    </div>
  );
}
