import type { Tab } from "../tab";
import { ChangesPanel } from "./panel";
import { changesSection } from "./report-section";
import { type Changes, useChanges } from "./use-changes";

export const changesTab: Tab<Changes | undefined> = {
  id: "changes",
  label: "workbench.tab.changes",
  useModel: useChanges,
  Panel: ChangesPanel,
  badge(changes) {
    const count = changes?.diff.count;
    return count ? { text: count } : undefined;
  },
  report: {
    position: 10,
    section: (changes, t, { crawler }) => changes && changesSection(t, changes.diff, changes.lines, crawler),
  },
};
