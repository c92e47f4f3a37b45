import type { JSX } from "preact";
import { useT } from "../../../i18n/context";

interface ProgressProps {
  label: string;
  /** From 0 to 1. Absent if that cannot be told. */
  share?: number;
  cancelLabel?: string;
  onCancel(): void;
}

export function Progress({ label, share, cancelLabel, onCancel }: ProgressProps): JSX.Element {
  const t = useT();
  return (
    <span class="bulk-progress">
      <progress aria-label={label} value={share} />
      <span class="muted">{label}</span>
      <button type="button" class="link-button" data-testid="cancel" onClick={onCancel}>
        {cancelLabel ?? t("bulk.cancel")}
      </button>
    </span>
  );
}
