import { useAsync } from "../../../async/use-async";
import type { Review } from "../../../engine/core";
import type { LineChange } from "../../../engine/line-changes";
import { layoutOf } from "../../state/file-text";
import { afterPages } from "../../state/use-read-pages";
import type { TabModel, TabProps } from "../tab";

export interface Changes {
  review: Review;
  lines: LineChange[] | "too-many";
}

/** The answer is `undefined` if there is nothing to compare the draft with. */
export function useChanges({ engine, files, reviewContext, pages }: TabProps): TabModel<Changes | undefined> {
  const answer = useAsync(
    async (signal): Promise<Changes | undefined> => {
      const { before, draft } = files;
      const review = await files.ask.review(reviewContext, pages.read);
      signal.throwIfAborted();
      if (!review) return undefined;
      if (before === undefined || before === draft) return { review, lines: [] };
      // Plain text is compared, so that other line ends or a byte order mark do not count as edits.
      const lines = await engine.lineChanges(layoutOf(before).plain, layoutOf(draft).plain);
      return { review, lines: lines ?? "too-many" };
    },
    [files, reviewContext, pages.read],
  );
  return { answer: afterPages(pages, answer) };
}
