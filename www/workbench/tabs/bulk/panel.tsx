import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useT } from "../../../i18n/context";
import { DropZone, FileButton } from "../../../ui/drop-zone";
import { Message } from "../../../ui/message";
import type { PanelProps } from "../tab";
import { NO_OPTIONS } from "./options";
import { Progress } from "./progress";
import { reportSection } from "./report-section";
import { ListResults } from "./results";
import { SourcePicker } from "./source-picker";
import { useList } from "./use-list";

/** A text field takes seconds to lay out more than this, so such a paste goes straight to the test. */
const LONG_PASTE = 100_000;

export function BulkPanel(panel: PanelProps): JSX.Element {
  const t = useT();
  const { loaded, reading, problem, setProblem, read, cancel } = useList(panel);
  const [options, setOptions] = useState(NO_OPTIONS);
  const [asking, setAsking] = useState(true);
  const typed = useRef<HTMLTextAreaElement>(null);

  const open = async ([file, ...rest]: [File, ...File[]]): Promise<void> => {
    if (!(await read(file))) return;
    setAsking(false);
    if (rest.length > 0) setProblem(t("bulk.oneFile", { name: file.name }));
  };
  const openText = (text: string): Promise<void> => open([new File([text], t("bulk.pasted"))]);
  const onPaste = (event: JSX.TargetedClipboardEvent<HTMLTextAreaElement>): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length < LONG_PASTE) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    openText(value.slice(0, selectionStart) + text + value.slice(selectionEnd));
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    openText(typed.current?.value ?? "");
  };

  return (
    <DropZone class="bulk-panel" onFiles={open}>
      <form class="drop-box" hidden={!asking} onSubmit={submit}>
        <div class="stack">
          <h2>{t("bulk.title")}</h2>
          <p>{t("bulk.intro")}</p>
          <textarea
            ref={typed}
            class="field code-field"
            data-testid="bulk-text"
            rows={loaded ? 4 : 10}
            wrap="off"
            required
            spellcheck={false}
            aria-label={t("bulk.textLabel")}
            placeholder={`${panel.origin ?? "https://example.com"}/products/boots\n/search?q=boots`}
            onPaste={onPaste}
          />
          <div class="tool-row">
            <button type="submit" class="button primary" data-testid="bulk-run">
              {t("bulk.run")}
            </button>
            <FileButton label={t("bulk.choose")} testId="bulk-file" onFiles={open} />
            {loaded && (
              <button type="button" class="button quiet" onClick={() => setAsking(false)}>
                {t("bulk.cancel")}
              </button>
            )}
          </div>
          {!loaded && <p class="muted">{t("bulk.hint")}</p>}
        </div>
      </form>
      {problem && (
        <Message tone="error" onClose={() => setProblem(undefined)}>
          {problem}
        </Message>
      )}
      {reading && <Progress label={t("bulk.reading", { name: reading.name })} onCancel={cancel} />}
      {loaded && (
        <>
          <SourcePicker
            loaded={loaded}
            onChoice={(choice) => read(loaded.file, choice)}
            onAnother={() => setAsking(!asking)}
          />
          <ListResults
            key={loaded.list.id}
            {...{ panel, options }}
            list={loaded.list}
            onOptions={setOptions}
            firstShow="all"
            exportName={`${loaded.file.name.replace(/\.\w+(\.gz)?$/, "")}-robots`}
            report={(result) =>
              reportSection(
                t,
                `${t("workbench.tab.bulk")}: ${loaded.file.name}`,
                loaded.list.view,
                result,
                panel.origin,
              )
            }
          />
        </>
      )}
    </DropZone>
  );
}
