import { useAsync } from "../../../async/use-async";
import type { ExpectationsReport } from "../../../engine/core";
import { useSiteOrigins } from "../../state/site-origins";
import { afterPages } from "../../state/use-read-pages";
import type { Tab } from "../tab";
import { ExpectationsPanel } from "./panel";
import { expectationsSection } from "./report-section";

export const expectationsTab: Tab<ExpectationsReport> = {
  id: "expectations",
  label: "workbench.tab.expectations",
  useModel({ files, liveFile, site, pages, project: { expectations, origin } }) {
    const governed = useSiteOrigins(origin, liveFile);
    const origins = [...site.origins, ...governed];
    const check = (): Promise<ExpectationsReport> =>
      files.ask.checkExpectations(expectations, origins, pages.read);
    return { answer: afterPages(pages, useAsync(check, [files, expectations, site, governed, pages.read])) };
  },
  Panel: ExpectationsPanel,
  badge({ rows: { length: total }, broken, unknown }, t) {
    if (broken > 0) {
      return {
        text: broken,
        tone: "error",
        label: t("expectations.brokenCount", { count: broken }),
      };
    }
    if (unknown > 0)
      return {
        text: unknown,
        tone: "warning",
        label: `${t("expectations.unknown")}: ${unknown}`,
      };
    return total > 0 ? { text: total } : undefined;
  },
  report: {
    position: 20,
    section: (report, t) => (report.rows.length > 0 ? expectationsSection(t, report) : undefined),
  },
};
