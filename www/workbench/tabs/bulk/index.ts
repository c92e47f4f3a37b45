import { useLayoutEffect } from "preact/hooks";
import type { Tab } from "../tab";
import { withPages } from "./pages/report-section";
import { BulkPanel } from "./panel";
import type { LoadedFile } from "./read-list";
import { reportSection } from "./report-section";
import { type BulkModel, useKeptList } from "./use-kept-list";
import { type ListAnswer, useListTest } from "./use-list-test";

export const bulkTab: Tab<ListAnswer<LoadedFile> | undefined, BulkModel> = {
  id: "bulk",
  label: "workbench.tab.bulk",
  useModel(props) {
    const model = useKeptList(props, useListTest<LoadedFile, File>(props, "bulk"));
    const { loader, bulkOptions: options, hosts } = model;
    const id = loader.source?.list.id;
    // A layout effect, so that it runs before the replaced list is freed. It depends on `hosts.rounds`
    // because a fetched host may turn out to be the site's own.
    useLayoutEffect(() => {
      props.shareList(id === undefined ? undefined : { test: id, options });
      return () => props.shareList(undefined);
    }, [id, options, hosts.rounds]);
    return model;
  },
  Panel: BulkPanel,
  report: {
    position: 30,
    section(answer, t) {
      if (!answer) return undefined;
      const title = `${t("workbench.tab.bulk")}: ${answer.source.file.name}`;
      return withPages(t, reportSection(t, title, answer), answer.pages);
    },
  },
};
