import { Ban, CircleCheck, ScanSearch, X } from "lucide-preact";
import type { JSX } from "preact";
import type { ListView } from "../../../engine/core";
import { useT } from "../../../i18n/context";
import { columnName } from "./report-section";

interface RowActionsProps {
  isTicked: boolean;
  count: number;
  isCurrent: boolean;
  onClear(): void;
  onSuggest(verdict: "allowed" | "blocked"): void;
  /** Absent where pages cannot be read. */
  onRead?(): void;
}

/** For the ticked rows or, with none, for all that the table shows. */
export function RowActions({
  isTicked,
  count,
  isCurrent,
  onClear,
  onSuggest,
  onRead,
}: RowActionsProps): JSX.Element {
  const t = useT();
  const disabled = count === 0 || !isCurrent;
  return (
    <>
      <span data-testid="chosen">{t(isTicked ? "bulk.ticked" : "bulk.allShown", { count })}</span>
      <button
        type="button"
        class="button"
        data-testid="block-rows"
        disabled={disabled}
        onClick={() => onSuggest("blocked")}
      >
        <Ban size={14} aria-hidden="true" />
        {t("suggest.blocked")}
      </button>
      <button
        type="button"
        class="button"
        data-testid="unblock-rows"
        disabled={disabled}
        onClick={() => onSuggest("allowed")}
      >
        <CircleCheck size={14} aria-hidden="true" />
        {t("suggest.allowed")}
      </button>
      {onRead && (
        <button type="button" class="button" data-testid="read-pages" disabled={!isCurrent} onClick={onRead}>
          <ScanSearch size={14} aria-hidden="true" />
          {t("pages.start")}
        </button>
      )}
      {isTicked && (
        <button type="button" class="link-button" onClick={onClear}>
          {t("bulk.untick")}
        </button>
      )}
    </>
  );
}

interface ColumnSelectProps {
  label: string;
  testId: string;
  view: ListView;
  columns: number[];
  value: number | undefined;
  onChange(column: number | undefined): void;
}

/** Picks one of the user's own columns, or none. */
export function ColumnSelect({
  label,
  testId,
  view,
  columns,
  value,
  onChange,
}: ColumnSelectProps): JSX.Element | null {
  const t = useT();
  if (columns.length === 0) return null;
  return (
    <label class="tool-row push muted">
      {label}
      <select
        class="field bulk-column"
        data-testid={testId}
        value={value ?? ""}
        onChange={({ currentTarget }) =>
          onChange(currentTarget.value ? Number(currentTarget.value) : undefined)
        }
      >
        <option value="">{t("bulk.noColumn")}</option>
        {columns.map((column) => (
          <option key={column} value={column}>
            {columnName(t, view, column)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function FilterChip({ text, onClear }: { text: string; onClear(): void }): JSX.Element {
  const t = useT();
  return (
    <button
      type="button"
      class="bulk-chip bulk-rule"
      data-tone="plain"
      title={t("bulk.clearRule")}
      onClick={onClear}
    >
      <span class="visually-hidden">{t("bulk.clearRule")}</span>
      <span class="url-text">{text}</span>
      <X size={13} aria-hidden="true" />
    </button>
  );
}
