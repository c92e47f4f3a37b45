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
  useModel: (props) => useListTest(props, "sitemaps"),
  Panel: SitemapsPanel,
  report: {
    position: 40,
    section: (answer, t, props) => answer && withPages(t, sitemapsSection(t, answer), answer.pages, props),
  },
};
