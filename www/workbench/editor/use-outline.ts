import { useLayoutEffect } from "preact/hooks";
import { type Async, useAsync } from "../../async/use-async";
import type { Files } from "../state/use-files";
import type { EditorStatus, FileEditor } from "./file-editor";
import { clearOutline, showOutline } from "./marks";

/** Colours the lines in view, and marks the groups that `crawler` obeys. */
export function useOutline(
  editor: FileEditor | undefined,
  files: Files,
  crawler: string,
  status: EditorStatus | undefined,
): Async<void> {
  const drawing = useAsync(
    async (signal) => {
      if (!editor || !status) return;
      const { firstLine, lastLine } = status;
      const outline = await files.ask.outline(crawler, firstLine, lastLine);
      signal.throwIfAborted();
      editor.draw(files.draft, (state) => showOutline(state, outline, firstLine, lastLine));
    },
    [editor, files, crawler, status?.firstLine, status?.lastLine],
  );
  useLayoutEffect(() => {
    if (drawing.status === "failed") editor?.draw(files.draft, clearOutline);
  }, [drawing]);
  return drawing;
}
