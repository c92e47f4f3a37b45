import { X } from "lucide-preact";
import type { JSX } from "preact";
import type { ListChoice } from "../../../engine/core";
import { useT } from "../../../i18n/context";
import { IconButton } from "../../../ui/icon-button";
import { Message } from "../../../ui/message";
import type { LoadedFile } from "./read-list";
import { columnName } from "./report-section";

interface SourcePickerProps {
  loaded: LoadedFile;
  onChoice(choice: ListChoice): void;
  onAnother(): void;
  onRemove(): void;
}

/** Which file, sheet and column the URLs came from. */
export function SourcePicker({
  loaded: { file, choice, list },
  onChoice,
  onAnother,
  onRemove,
}: SourcePickerProps): JSX.Element {
  const t = useT();
  const { view } = list;
  const split = { label: t("bulk.split"), run: () => onChoice({ ...choice, column: "1" }) };
  return (
    <>
      <div class="tool-row bulk-source">
        <h2>{file.name}</h2>
        <span class="push" />
        {view.parts.length > 1 && (
          <label class="tool-row muted">
            {t("bulk.part")}
            <select
              class="field"
              data-testid="part"
              value={view.parts[view.part]}
              onChange={({ currentTarget }) => onChoice({ part: currentTarget.value })}
            >
              {view.parts.map((part) => (
                <option key={part} value={part}>
                  {part}
                </option>
              ))}
            </select>
          </label>
        )}
        {view.columns.length > 1 && (
          <label class="tool-row muted">
            {t("bulk.urlColumn")}
            <select
              class="field"
              data-testid="column"
              value={view.urlColumn + 1}
              onChange={({ currentTarget }) => onChoice({ ...choice, column: currentTarget.value })}
            >
              {view.columns.map((_, at) => (
                <option key={at} value={at + 1}>
                  {columnName(t, view, at)}
                </option>
              ))}
            </select>
          </label>
        )}
        <button type="button" class="button" data-testid="another-list" onClick={onAnother}>
          {t("bulk.another")}
        </button>
        <IconButton icon={X} label={t("bulk.remove")} testId="remove-list" onClick={onRemove} />
      </div>
      {view.notes.map((note) => (
        <Message
          key={JSON.stringify(note)}
          tone={["title-rows", "total-row", "no-page"].includes(note.code) ? undefined : "warning"}
          action={note.code === "maybe-columns" ? split : undefined}
        >
          {t(`list.note.${note.code}`, { ...note })}
        </Message>
      ))}
    </>
  );
}
