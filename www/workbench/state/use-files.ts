import { useMemo } from "preact/hooks";
import { useSettled } from "../../async/use-settled";
import type { PlatformChoice } from "../../engine/core";
import type { Engine, FileCalls } from "../../engine/engine";
import { newVersion } from "../../engine/versioned-calls";
import { toBytes } from "./file-text";
import { baselineOf, comparedSide, type Sides, textOf } from "./sides";

const TYPING_PAUSE_MS = 200;

/** One version of the draft and of what it is compared with. Any change makes a new object. */
export interface Files {
  draft: string;
  /** The text that the draft is compared with, if there is any. */
  before: string | undefined;
  /** There is a base file or a fetch, even a failed one, and the draft differs from it. */
  edited: boolean;
  /** Where the two files came from. */
  sides: Sides;
  /** The user's correction of the recognised platform. */
  platform: PlatformChoice;
  /** Answers are about this version, whatever has been typed since. */
  ask: FileCalls;
}

export interface FileVersions {
  files: Files;
  /** Follows `files` when typing pauses. */
  settledFiles: Files;
}

/** `sides` and `platform` must stay the same objects for as long as they do not change. */
export function useFiles(engine: Engine, sides: Sides, platform: PlatformChoice): FileVersions {
  const base = comparedSide(sides);
  const baseline = useMemo(
    () => newVersion(() => baselineOf(base)),
    [base?.kind === "fetched" ? base.file : base],
  );
  const current = useMemo(() => {
    const [before, draft] = [textOf(base), textOf(sides.draft) ?? ""];
    const edited = base !== undefined && before !== draft;
    const ask = engine.about({ baseline, draft: newVersion(() => ({ body: toBytes(draft), platform })) });
    return { engine, baseline, files: { draft, before, edited, sides, platform, ask } };
  }, [engine, baseline, sides, platform]);
  const settled = useSettled(current, TYPING_PAUSE_MS);
  // Only edits wait for the pause. A crash or another file to compare with shows at once.
  const onlyDraftDiffers =
    settled.engine === engine && settled.baseline === baseline && settled.files.platform === platform;
  return { files: current.files, settledFiles: (onlyDraftDiffers ? settled : current).files };
}
