import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  disabled?: boolean;
  testId?: string;
  onClick(): void;
}

export function IconButton({ icon: Icon, label, disabled, testId, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      data-testid={testId}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon size={15} aria-hidden="true" />
    </button>
  );
}
