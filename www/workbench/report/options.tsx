import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useT } from "../../i18n/context";
import type { ReportSettings } from "../../record/report-settings";
import { FileButton } from "../../ui/drop-zone";
import { IconButton } from "../../ui/icon-button";
import { Message } from "../../ui/message";
import type { OfferedSection } from "./compile";
import { LOGO_TYPES, MAX_LOGO_MEGABYTES, readLogo } from "./logo";

const MAX_AGENCY = 80;
/** What the first page has room for beside five findings. */
const MAX_NOTE = 600;

interface ReportOptionsProps {
  settings: ReportSettings;
  sections: OfferedSection[];
  isUnsaved: boolean;
  change(part: Partial<ReportSettings>): void;
}

export function ReportOptions({ settings, sections, isUnsaved, change }: ReportOptionsProps): JSX.Element {
  const t = useT();
  const [refusal, setRefusal] = useState<string>();
  const { agency, logo, note, omitted } = settings;
  const megabytes = MAX_LOGO_MEGABYTES;
  const chooseLogo = async ([file]: [File, ...File[]]): Promise<void> => {
    const read = await readLogo(file);
    setRefusal(
      "refusal" in read ? t(`report.logo.${read.refusal}`, { name: file.name, megabytes }) : undefined,
    );
    if ("png" in read) change({ logo: read.png });
  };
  const include = (id: string, isIncluded: boolean): void =>
    change({ omitted: isIncluded ? omitted.filter((it) => it !== id) : [...omitted, id] });
  return (
    <div class="report-options">
      <label>
        {t("report.note")}
        <textarea
          class="field"
          rows={5}
          data-testid="report-note"
          value={note}
          onInput={(event) => change({ note: event.currentTarget.value })}
        />
      </label>
      {note.length > MAX_NOTE && <p class="muted">{t("report.note.long")}</p>}
      <label>
        {t("report.agency")}
        <input
          class="field"
          maxLength={MAX_AGENCY}
          data-testid="report-agency"
          value={agency}
          onInput={(event) => change({ agency: event.currentTarget.value })}
        />
      </label>
      <div>
        <div class="tool-row">
          <FileButton
            label={t("report.logo")}
            accept={LOGO_TYPES.join()}
            testId="report-logo"
            onFiles={chooseLogo}
          />
          {logo && (
            <IconButton
              icon={X}
              label={t("report.logo.remove")}
              onClick={() => change({ logo: undefined })}
            />
          )}
        </div>
        <p class="muted">{t("report.logo.hint", { megabytes })}</p>
      </div>
      {refusal && (
        <Message tone="error" onClose={() => setRefusal(undefined)}>
          {refusal}
        </Message>
      )}
      {isUnsaved && <Message tone="warning">{t("report.unsaved")}</Message>}
      <fieldset>
        <legend>{t("report.sections")}</legend>
        {sections.map(({ id, section }) => (
          <label key={id}>
            <input
              type="checkbox"
              data-testid={`report-section-${id}`}
              checked={!omitted.includes(id)}
              onChange={(event) => include(id, event.currentTarget.checked)}
            />
            {section.title}
          </label>
        ))}
        <p class="muted">{t("report.sections.hint")}</p>
      </fieldset>
    </div>
  );
}
