import { useAsync } from "../../../async/use-async";
import type { JudgedExpectation } from "../../../engine/worker/authoring";
import type { Tab } from "../tab";
import { byStanding, type Standing } from "./list";
import { ExpectationsPanel } from "./panel";
import { expectationsSection } from "./report-section";

export const expectationsTab: Tab<[Standing, JudgedExpectation][]> = {
  id: "expectations",
  label: "workbench.tab.expectations",
  useModel: ({ files, project: { expectations, origin } }) => ({
    answer: useAsync(
      async () => byStanding(await files.ask.judge(expectations), origin),
      [files, expectations],
    ),
  }),
  Panel: ExpectationsPanel,
  badge(judged, t) {
    const count = judged.filter(([standing]) => standing === "broken").length;
    if (count === 0) return judged.length > 0 ? { text: judged.length } : undefined;
    return {
      text: `${count}/${judged.length}`,
      tone: "error",
      label: t("expectations.brokenCount", { count }),
    };
  },
  report: {
    position: 20,
    section: (judged, t) => (judged.length > 0 ? expectationsSection(t, judged) : undefined),
  },
};
