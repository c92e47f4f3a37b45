import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LogFields, LogSample } from "../../../engine/core";
import { useT } from "../../../i18n/context";
import { Dialog } from "../../../ui/dialog";
import { PlainTable } from "../bulk/side-tables";

const ROLES = [
  ["url", "bulk.column.url"],
  ["agent", "log.fields.agent"],
  ["time", "log.fields.time"],
  ["host", "bulk.column.host"],
  ["status", "log.statusColumn"],
  ["query", "log.fields.query"],
] as const;
const PREVIEW_CHARACTERS = 40;

interface FieldDialogProps {
  sample: LogSample;
  /** The earlier choice for this format. */
  picked: LogFields | undefined;
  /** Without fields, the choice is forgotten. */
  onPick(fields: LogFields | undefined): void;
  onClose(): void;
}

/** Shows a few lines of a format that is not recognised, and asks which field is which. */
export function FieldDialog({ sample, picked, onPick, onClose }: FieldDialogProps): JSX.Element {
  const t = useT();
  const [picks, setPicks] = useState<LogFields>(picked ?? { shape: sample.shape, url: "", agent: "" });
  const submit = (event: Event): void => {
    event.preventDefault();
    onPick(picks);
  };
  return (
    <Dialog title={t("log.fields.title")} class="log-fields" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p>{t("log.fields.intro")}</p>
        <PlainTable
          label={t("log.fields.values")}
          header={[t("log.fields.field"), t("log.fields.values")]}
          items={sample.fields}
          cells={({ name, values }) => (
            <>
              <td>{name}</td>
              <td>
                {[...new Set(values)].map((value) => (
                  <code key={value} class="log-example" title={value}>
                    {value}
                  </code>
                ))}
              </td>
            </>
          )}
        />
        <div class="log-roles">
          {ROLES.map(([role, label]) => (
            <label key={role}>
              {t(label)}
              <select
                class="field"
                data-testid={`field-${role}`}
                required={role === "url" || role === "agent"}
                value={picks[role] ?? ""}
                onChange={({ currentTarget }) =>
                  setPicks({ ...picks, [role]: currentTarget.value || undefined })
                }
              >
                <option value="">–</option>
                {sample.fields.map(({ name, values: [first = ""] }) => (
                  <option key={name} value={name}>
                    {name}: {first.slice(0, PREVIEW_CHARACTERS)}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
        <div class="tool-row">
          <button type="submit" class="button primary" data-testid="use-fields">
            {t("log.fields.use")}
          </button>
          {picked && (
            <button
              type="button"
              class="button quiet"
              data-testid="forget-fields"
              onClick={() => onPick(undefined)}
            >
              {t("log.fields.forget")}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
