import { useMemo } from "preact/hooks";
import { useSettled } from "../../async/use-settled";
import type { Engine, FileCalls } from "../../engine/engine";
import { newVersion } from "../../engine/versioned-calls";
import type { Baseline } from "../../engine/worker/open-files";
import { toBytes } from "./file-text";
import type { LiveFile } from "./live-file";
import type { BaseFile } from "./project";

const TYPING_PAUSE_MS = 200;

/** One version of the draft and of what it is compared with. Any change makes a new object. */
export interface Files {
  draft: string;
  /** The text that the draft is compared with, if there is any. */
  before: string | undefined;
  /** There is a base file or a fetch, even a failed one, and the draft differs from it. */
  edited: boolean;
  /** Answers are about this version, whatever has been typed since. */
  ask: FileCalls;
}

export interface FileVersions {
  files: Files;
  /** Follows `files` when typing pauses. */
  settledFiles: Files;
}

export function useFiles(
  engine: Engine,
  draft: string,
  base: BaseFile | undefined,
  liveFile: LiveFile | undefined,
): FileVersions {
  const baseline = useMemo(
    () =>
      newVersion((): Baseline | undefined => {
        if (base) return { kind: "file", body: toBytes(base.text) };
        return liveFile && { kind: "fetched", fetched: liveFile.fetched };
      }),
    [base, liveFile],
  );
  const current = useMemo(() => {
    const before = base ? base.text : liveFile?.text;
    const edited = (base ?? liveFile) !== undefined && before !== draft;
    const ask = engine.about({ baseline, draft: newVersion(() => toBytes(draft)) });
    return { engine, baseline, files: { draft, before, edited, ask } };
  }, [engine, baseline, draft]);
  const settled = useSettled(current, TYPING_PAUSE_MS);
  // Only edits wait for the pause. A crash or another file to compare with shows at once.
  const onlyDraftDiffers = settled.engine === engine && settled.baseline === baseline;
  return { files: current.files, settledFiles: (onlyDraftDiffers ? settled : current).files };
}
