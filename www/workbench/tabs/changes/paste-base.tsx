import { ClipboardPaste } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useT } from "../../../i18n/context";
import { Dialog } from "../../../ui/dialog";
import { IconButton } from "../../../ui/icon-button";
import { Message } from "../../../ui/message";
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from "../../state/file-text";

/** Asks for the text of a file to compare with. */
export function PasteBase({ onPaste }: { onPaste(text: string): void }): JSX.Element {
  const t = useT();
  const [text, setText] = useState<string>();
  const tooLarge = text !== undefined && text.length > MAX_FILE_BYTES;
  const done = (): void => {
    onPaste(text ?? "");
    setText(undefined);
  };
  return (
    <>
      <IconButton icon={ClipboardPaste} label={t("compare.paste.title")} onClick={() => setText("")} />
      {text !== undefined && (
        <Dialog title={t("compare.paste.title")} onClose={() => setText(undefined)}>
          <textarea
            class="field code-field"
            rows={12}
            autofocus
            spellcheck={false}
            aria-label={t("compare.paste.title")}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          {tooLarge && (
            <Message tone="error">{t("workbench.file.tooLarge", { limit: MAX_FILE_MEGABYTES })}</Message>
          )}
          <button type="button" class="button primary push" disabled={tooLarge} onClick={done}>
            {t("compare.paste.done")}
          </button>
        </Dialog>
      )}
    </>
  );
}
