import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useT } from "../../../i18n/context";
import { DropZone, FileButton } from "../../../ui/drop-zone";
import { Failed } from "../../../ui/failed";
import { Message } from "../../../ui/message";
import type { PanelProps } from "../tab";
import { Progress } from "./progress";
import { type LoadedFile, readList } from "./read-list";
import { ListResults } from "./results";
import { SourcePicker } from "./source-picker";
import type { BulkModel } from "./use-kept-list";
import type { LoadTask } from "./use-list-loader";

/** A text field takes seconds to lay out more than this, so such a paste goes straight to the test. */
const LONG_PASTE = 100_000;

export function BulkPanel({ model, ...tab }: PanelProps<BulkModel>): JSX.Element {
  const t = useT();
  const { loader, answer } = model;
  const { source: loaded, refusal, setRefusal } = loader;
  const reading = loader.state.status === "loading" ? loader.state.progress : undefined;
  const [wantsAnother, setWantsAnother] = useState(false);
  const typed = useRef<HTMLTextAreaElement>(null);

  const open = async ([file, ...rest]: [File, ...File[]]): Promise<void> => {
    const read: LoadTask<LoadedFile, File> = async (...task) => {
      if (!(await tab.engine.isLogFile(file))) return readList(t, tab, file)(...task);
      tab.handOver({ tab: "logs", files: [file, ...rest] });
      return undefined;
    };
    if (!(await loader.load(read))) return;
    setWantsAnother(false);
    if (rest.length > 0) setRefusal(t("bulk.oneFile", { name: file.name }));
  };
  const reread = ({ file, choice }: LoadedFile): void => void loader.load(readList(t, tab, file, choice));
  const openText = (text: string): Promise<void> => open([new File([text], t("bulk.pasted"))]);
  useEffect(() => {
    const sent = tab.host.takeList?.();
    if (sent) void open([new File([sent], t("links.title"))]);
  }, []);
  const { handed } = tab;
  useEffect(() => void (handed?.tab === "bulk" && open(handed.files)), [handed]);
  const isHanded = loaded !== undefined && handed?.files[0] === loaded.file;
  // Remembered because a list from another tab can replace the user's export, and its clicks with it.
  const lastWithClicks = useRef<LoadedFile>();
  if (loaded?.list.view.clicksColumn !== undefined) lastWithClicks.current = loaded;
  const displaced = isHanded ? lastWithClicks.current : undefined;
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
      {model.lostName !== undefined && (
        <Message tone="warning" action={{ label: t("bulk.remove"), run: model.removeList }}>
          {t("bulk.lost", { name: model.lostName })}
        </Message>
      )}
      <form class="drop-box" hidden={loaded && !wantsAnother} onSubmit={submit}>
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
            placeholder={`${tab.project.origin ?? "https://example.com"}/products/boots\n/search?q=boots`}
            onPaste={onPaste}
          />
          <div class="tool-row">
            <button type="submit" class="button primary" data-testid="bulk-run">
              {t("bulk.run")}
            </button>
            <FileButton label={t("bulk.choose")} testId="bulk-file" onFiles={open} />
            {loaded && (
              <button type="button" class="button quiet" onClick={() => setWantsAnother(false)}>
                {t("bulk.cancel")}
              </button>
            )}
          </div>
          {!loaded && <p class="muted">{t("bulk.hint")}</p>}
        </div>
      </form>
      {!loaded && answer.status === "failed" && <Failed retry={answer.retry} />}
      {refusal && (
        <Message tone="error" onClose={() => setRefusal(undefined)}>
          {refusal}
        </Message>
      )}
      {reading && <Progress label={t("bulk.reading", { name: reading.name })} onCancel={loader.cancel} />}
      {loaded && (
        <>
          <SourcePicker
            loaded={loaded}
            onChoice={(choice) => reread({ ...loaded, choice })}
            onRemove={model.removeList}
            onAnother={() => setWantsAnother(!wantsAnother)}
          />
          {displaced && (
            <Message tone="warning" action={{ label: t("bulk.reopen"), run: () => reread(displaced) }}>
              {t("bulk.displaced", { name: displaced.file.name })}
            </Message>
          )}
          <ListResults
            key={loaded.list.id}
            tab={tab}
            test={model}
            list={loaded.list}
            firstShow="all"
            firstWeight={isHanded ? handed?.weight : undefined}
            firstColumn={isHanded ? handed?.column : undefined}
            exportName={`${loaded.file.name.replace(/\.\w+(\.gz)?$/, "")}-robots`}
          />
        </>
      )}
    </DropZone>
  );
}
