import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useT } from "../../www/i18n/context";
import { sizeText } from "../../www/i18n/verdict-text";
import { clearHistory, historySize } from "../storage/history";

export function StoredHistory(): JSX.Element {
  const t = useT();
  const [size, setSize] = useState<Awaited<ReturnType<typeof historySize>>>({ sites: 0, bytes: 0 });
  useEffect(() => {
    const measure = (): void => void historySize().then(setSize);
    measure();
    chrome.storage.local.onChanged.addListener(measure);
    return () => chrome.storage.local.onChanged.removeListener(measure);
  }, []);
  const stored = size?.sites
    ? t("options.stored", { count: size.sites, size: sizeText(t, size.bytes) })
    : t("options.nothingStored");
  return (
    <div class="option">
      <p role="status" class="muted" data-testid="stored">
        {size ? stored : t("history.newer")}
      </p>
      <button
        type="button"
        class="button"
        data-testid="clear-history"
        disabled={size?.sites === 0}
        onClick={clearHistory}
      >
        {t("options.clear")}
      </button>
    </div>
  );
}
