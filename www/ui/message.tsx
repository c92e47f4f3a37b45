import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useT } from "../i18n/context";
import { Notice } from "./notice";
import "./message.css";

export interface MessageProps {
  tone?: "error" | "warning";
  action?: { label: string; run(): void };
  onClose?(): void;
  children: ComponentChildren;
}

/** A notice that is announced, and that can be acted on or closed. */
export function Message({ tone, action, onClose, children }: MessageProps): JSX.Element {
  const t = useT();
  return (
    <div class="message" role={tone ? "alert" : "status"}>
      <Notice tone={tone ?? "note"}>
        <p>{children}</p>
        {action && (
          <button type="button" class="link-button" onClick={action.run}>
            {action.label}
          </button>
        )}
        {onClose && (
          <button type="button" class="icon-button" aria-label={t("workbench.close")} onClick={onClose}>
            <X size={15} aria-hidden="true" />
          </button>
        )}
      </Notice>
    </div>
  );
}
