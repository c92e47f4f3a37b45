import { TONES } from "../../../review/text";
import { draftFailure } from "../../state/sides";
import type { Tab } from "../tab";
import { ChangesPanel } from "./panel";
import { changesSection, outdatedSection } from "./report-section";
import { type Changes, useChanges } from "./use-changes";

export const changesTab: Tab<Changes | undefined> = {
  id: "changes",
  label: "workbench.tab.findings",
  useModel: useChanges,
  Panel: ChangesPanel,
  badge(changes, t) {
    if (!changes?.review.findings.length) return undefined;
    const { conclusion, findings, unlisted } = changes.review;
    const text = findings.length + unlisted;
    if (conclusion === "go") return { text };
    return { text, tone: TONES[conclusion], label: t(`review.conclusion.${conclusion}`) };
  },
  report: {
    position: 10,
    section(changes, t, { files }) {
      if (draftFailure(files.sides)) return outdatedSection(t);
      return changes && (files.edited || changes.review.isAboutPages)
        ? changesSection(t, changes)
        : undefined;
    },
  },
};
