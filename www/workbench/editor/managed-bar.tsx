import type { JSX } from "preact";
import { useT } from "../../i18n/context";
import { cancelledText, leftOutText, managedText } from "../../proposal/publish-text";
import { Notice } from "../../ui/notice";
import type { HostingState } from "./use-hosting";

/** Says whose the shaded lines are. Nothing for a file without any. */
export function ManagedBar({ hosting, served, serve }: HostingState): JSX.Element | null {
  const t = useT();
  if (!hosting || !(hosting.managed || served)) return null;
  const cancelled = cancelledText(t, hosting);
  const isGone = served?.change === "gone";
  return (
    <div class="managed-bar" data-testid="managed-bar">
      {hosting.managed && (
        <p>
          {managedText(t, hosting.managed)} {leftOutText(t, hosting.managed)}
        </p>
      )}
      {cancelled && <Notice tone="warning">{cancelled}</Notice>}
      {served && (
        <Notice tone="warning">
          {t(isGone ? "platform.gone" : "platform.outdated")}{" "}
          <button type="button" class="link-button" data-testid="serve-draft" onClick={serve}>
            {t(isGone ? "platform.remove" : "platform.restore")}
          </button>
        </Notice>
      )}
    </div>
  );
}
