import type { Tab } from "../tab";
import { BulkPanel } from "./panel";
import type { LoadedFile } from "./read-list";
import { reportSection } from "./report-section";
import { type ListModel, useListTest } from "./use-list-test";
import type { ListVerdicts } from "./use-verdicts";

export const bulkTab: Tab<ListVerdicts<LoadedFile> | undefined, ListModel<LoadedFile, File>> = {
  id: "bulk",
  label: "workbench.tab.bulk",
  useModel: useListTest,
  Panel: BulkPanel,
  report: {
    position: 30,
    section: (verdicts, t, { project }) =>
      verdicts &&
      reportSection(t, `${t("workbench.tab.bulk")}: ${verdicts.source.file.name}`, verdicts, project.origin),
  },
};
