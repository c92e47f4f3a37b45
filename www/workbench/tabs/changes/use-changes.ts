import { useAsync } from "../../../async/use-async";
import type { LineChange } from "../../../changes/line-changes";
import type { Diff } from "../../../engine/core";
import { layoutOf } from "../../state/file-text";
import type { TabModel, TabProps } from "../tab";

export interface Changes {
  diff: Diff;
  lines: LineChange[] | "too-many";
}

/** The answer is `undefined` if there is nothing to compare the draft with. */
export function useChanges({ engine, files }: TabProps): TabModel<Changes | undefined> {
  const answer = useAsync(
    async (signal): Promise<Changes | undefined> => {
      const { before = "", draft } = files;
      const diff = await files.ask.changes();
      signal.throwIfAborted();
      if (!diff) return undefined;
      if (before === draft) return { diff, lines: [] };
      // Plain text is compared, so that other line ends or a byte order mark do not count as edits.
      const lines = await engine.lineChanges(layoutOf(before).plain, layoutOf(draft).plain);
      return { diff, lines: lines ?? "too-many" };
    },
    [files],
  );
  return { answer };
}
