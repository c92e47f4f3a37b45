import { useLayoutEffect } from "preact/hooks";
import { withPages } from "../bulk/pages/report-section";
import { type ListAnswer, type ListModel, useListTest } from "../bulk/use-list-test";
import type { Tab } from "../tab";
import { SitemapsPanel } from "./panel";
import { sitemapsSection } from "./report-section";
import type { LoadedSitemaps, RunningWalk } from "./walk";

export const sitemapsTab: Tab<
  ListAnswer<LoadedSitemaps> | undefined,
  ListModel<LoadedSitemaps, RunningWalk>
> = {
  id: "sitemaps",
  label: "workbench.tab.sitemaps",
  useModel(props) {
    const model = useListTest<LoadedSitemaps, RunningWalk>(props, "sitemaps");
    const { loader, bulkOptions: options, hosts } = model;
    // As for the bulk test's list.
    useLayoutEffect(() => {
      if (!loader.source) return;
      const { list, progress } = loader.source;
      props.shareEvidence({ sitemaps: { test: list.id, options, isCutShort: progress.limit !== undefined } });
      return () => props.shareEvidence({ sitemaps: undefined });
    }, [loader.source, options, hosts.rounds]);
    return model;
  },
  Panel: SitemapsPanel,
  report: {
    position: 40,
    section: (answer, t) => answer && withPages(t, sitemapsSection(t, answer), answer.pages),
  },
};
