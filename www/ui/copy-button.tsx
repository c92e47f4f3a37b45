import { Check, Copy, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useT } from "../i18n/context";
import "./copy-button.css";

interface Props {
  label: string;
  /** Called on the click. Without it, the button is disabled. */
  text: (() => string | Promise<string>) | undefined;
  /** Shown in place of "Copied". */
  copiedLabel?: string;
  quiet?: boolean;
  testId?: string;
}

const FEEDBACK_MS = 2_500;
const ICONS = { idle: Copy, copied: Check, failed: X };

export function CopyButton({ label, text, copiedLabel, quiet, testId }: Props): JSX.Element {
  const t = useT();
  const [state, setState] = useState<keyof typeof ICONS>("idle");
  useEffect(() => {
    if (state === "idle") return;
    const timer = setTimeout(() => setState("idle"), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [state]);

  const copy = async (): Promise<void> => {
    if (!text) return;
    try {
      await navigator.clipboard.writeText(await text());
      setState("copied");
    } catch {
      setState("failed");
    }
  };
  const Icon = ICONS[state];
  return (
    <span class="copy-button" data-state={state}>
      <button
        type="button"
        class={quiet ? "button quiet" : "button"}
        data-testid={testId}
        disabled={!text}
        onClick={copy}
      >
        <Icon size={14} aria-hidden="true" />
        {label}
      </button>
      <span role="status">
        {state === "copied" && (copiedLabel ?? t("copy.done"))}
        {state === "failed" && t("copy.failed")}
      </span>
    </span>
  );
}
