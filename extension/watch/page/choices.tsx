import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useT } from "../../../www/i18n/context";
import type { WatchChoices } from "../../../www/record/site";

const MAX_LABEL_LENGTH = 80;

/** What the user says of a site. The fields keep their own values, so that a redraw undoes no typing. */
export function Choices({
  start,
  onChange,
}: {
  start: WatchChoices;
  onChange(edit: WatchChoices): void;
}): JSX.Element {
  const t = useT();
  const [label, setLabel] = useState(start.label ?? "");
  const [isClosed, setClosed] = useState(start.isMeantClosed ?? false);
  return (
    <div class="watch-choices">
      <label>
        {t("watch.label")}
        <input
          class="field"
          maxLength={MAX_LABEL_LENGTH}
          data-testid="site-label"
          value={label}
          onInput={({ currentTarget: { value } }) => {
            setLabel(value);
            onChange({ label: value.trim() || undefined });
          }}
        />
      </label>
      <label>
        <input
          type="checkbox"
          data-testid="meant-closed"
          checked={isClosed}
          onChange={({ currentTarget: { checked } }) => {
            setClosed(checked);
            onChange({ isMeantClosed: checked });
          }}
        />
        {t("watch.meantClosed")}
      </label>
    </div>
  );
}
