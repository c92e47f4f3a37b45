import { aiTab } from "./ai";
import { bulkTab } from "./bulk";
import { changesTab } from "./changes";
import { expectationsTab } from "./expectations";
import { logsTab } from "./logs";
import { problemsTab } from "./problems";
import { sitemapsTab } from "./sitemaps";
import type { Tab } from "./tab";

/** In the order shown. A project opens on the first. */
export const TABS: readonly [Tab, ...Tab[]] = [
  changesTab,
  problemsTab,
  expectationsTab,
  bulkTab,
  sitemapsTab,
  logsTab,
  aiTab,
];

export function tabOf(id: string): Tab {
  return TABS.find((tab) => tab.id === id) ?? TABS[0];
}

/** Where a project that starts from a template opens. */
export const TEMPLATE_TAB: Tab = aiTab;
