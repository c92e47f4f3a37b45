import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LogFields, LogSample } from "../../../engine/core";
import { useT } from "../../../i18n/context";
import { Message } from "../../../ui/message";
import { FieldDialog } from "./field-dialog";
import { rememberFields } from "./remembered-fields";
import type { LogSource } from "./use-log";

interface FieldPickerProps {
  sample: LogSample;
  source: LogSource;
  onChange(source: LogSource): void;
}

/** Offers to pick the fields of lines that were not recognised, or to change an earlier choice. */
export function FieldPicker({ sample, source, onChange }: FieldPickerProps): JSX.Element {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  const picked = source.fields.find((it) => it.shape === sample.shape);
  const pick = (picks: LogFields | undefined): void => {
    const fields = [...source.fields.filter((it) => it !== picked), ...(picks ? [picks] : [])];
    rememberFields(fields);
    onChange({ ...source, fields });
  };
  return (
    <div data-testid="log-fields">
      <Message
        action={{ label: t(picked ? "log.fields.change" : "log.fields.open"), run: () => setOpen(true) }}
      >
        {t(picked ? "log.fields.picked" : "log.fields.unknown")}
      </Message>
      {isOpen && <FieldDialog {...{ sample, picked }} onPick={pick} onClose={() => setOpen(false)} />}
    </div>
  );
}
