import { useEffect, useRef } from "preact/hooks";
import { latestValue } from "../../async/job";
import { useAsync } from "../../async/use-async";
import type { DraftHosting } from "../../engine/worker/main";
import { toBytes, toText } from "../state/file-text";
import type { Files } from "../state/use-files";
import type { WorkspaceState } from "../state/use-workspace";
import type { FileEditor } from "./file-editor";
import { showManagedLines } from "./managed-lines";

type Bytes = Uint8Array<ArrayBuffer>;

export interface HostingState extends Partial<DraftHosting> {
  /** Makes the draft what crawlers would get. */
  serve(): void;
  /** The managed lines of this draft are still being found. */
  isPending: boolean;
  /** The draft without its managed lines, unless it `isPending`. */
  ownPart(): Bytes;
  awaitOwnPart(): Promise<Bytes>;
}

/** Shades the managed lines, and keeps those of the current file in front of the draft. */
export function useHosting(
  { files, settledFiles, actions }: WorkspaceState,
  editor: FileEditor | undefined,
  onRestored: (draft: string) => void,
): HostingState {
  const asking = useAsync(async () => ({ ...(await files.ask.hosting()), files }), [files]);
  const latest = latestValue(asking);
  const current = asking.status === "ready" ? asking.value : undefined;
  // Another site's file is shown as that site serves it.
  const served = latest?.files.sides.draft?.kind === "fetched" ? undefined : latest?.served;
  const serve = (): boolean => !!served && !!current && actions.setDraft(toText(served.body), current.files);

  useEffect(() => {
    const count = current?.hosting.managed?.lastLine ?? 0;
    if (current) editor?.draw(current.files.draft, (state) => showManagedLines(state, count));
  }, [editor, current]);

  const restored = useRef<{ from: string; to: string }>();
  const previous = useRef<Files>();
  useEffect(() => {
    if (current?.files !== settledFiles) return;
    const { from, to } = restored.current ?? {};
    // Otherwise no undo could get past the step that put them back.
    const isUndone = files.draft === from && [from, to].includes(previous.current?.draft);
    previous.current = files;
    if (!served || served.change === "gone" || isUndone || !serve()) return;
    restored.current = { from: files.draft, to: toText(served.body) };
    onRestored(restored.current.to);
  }, [current, settledFiles]);

  const cut = (answer?: DraftHosting): Bytes => toBytes(files.draft).slice(answer?.hosting.managed?.ownStart);
  // A draft without any must never wait for a worker that is busy.
  const isPending = asking.status === "loading" && (!latest || latest.hosting.managed !== undefined);
  const awaitOwnPart = async (): Promise<Bytes> =>
    cut(isPending ? await files.ask.hosting().catch(() => undefined) : current);
  return { hosting: latest?.hosting, served, serve, isPending, ownPart: () => cut(current), awaitOwnPart };
}
