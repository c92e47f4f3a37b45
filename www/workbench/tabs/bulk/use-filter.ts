import { useState } from "preact/hooks";
import { useSettled } from "../../../async/use-settled";
import type { BulkSummary, RowFilter, RuleTotal, Show, SiteSection } from "../../../engine/core";
import type { ChosenPages } from "./pages/findings";

const TYPING_PAUSE_MS = 150;

interface FilterChoices {
  crawler: string | undefined;
  show: Show;
  rule: RuleTotal | undefined;
  section: SiteSection | undefined;
  pages: ChosenPages | undefined;
  text: string;
  byClicks: boolean;
}

export interface FilterState {
  filter: RowFilter;
  /** As typed. The filter follows when typing pauses. */
  text: string;
  rule: RuleTotal | undefined;
  pages: ChosenPages | undefined;
  change(choices: Partial<FilterChoices>): void;
}

export function useFilter(summary: BulkSummary | undefined, show: Show): FilterState {
  const [choices, setChoices] = useState<FilterChoices>({
    crawler: undefined,
    show,
    rule: undefined,
    section: undefined,
    pages: undefined,
    text: "",
    byClicks: false,
  });
  const crawler = Math.max(summary?.crawlers.findIndex((it) => it.crawler === choices.crawler) ?? 0, 0);
  const { changes = [], rules = [] } = summary?.crawlers[crawler] ?? {};
  // A rule is recognised by its text, since editing moves it to another line.
  const identity = ({ key, fileVerdict }: RuleTotal): string =>
    [key.host, key.changed, key.inLive, fileVerdict.rule].join();
  const wanted = choices.rule && identity(choices.rule);
  const rule = wanted ? [...changes, ...rules].find((total) => identity(total) === wanted) : undefined;
  const settled = useSettled(choices.text, TYPING_PAUSE_MS);
  // Clearing the search takes effect at once, without the pause for typing.
  const text = choices.text && settled;
  return {
    filter: {
      crawler,
      show: choices.show,
      rule: rule?.key,
      section: choices.section,
      pages: choices.pages?.filter,
      text,
      byClicks: choices.byClicks,
    },
    text: choices.text,
    rule,
    pages: choices.pages,
    change: (next) => setChoices((last) => ({ ...last, ...next })),
  };
}
