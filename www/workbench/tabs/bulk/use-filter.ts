import { useState } from "preact/hooks";
import { useSettled } from "../../../async/use-answer";
import type { BulkSummary, RowFilter, RuleTotal, Show } from "../../../engine/workbench";

const TYPING_PAUSE_MS = 150;

interface Wishes {
  crawler: string | undefined;
  show: Show;
  rule: RuleTotal | undefined;
  text: string;
  byClicks: boolean;
}

export interface Filtering {
  filter: RowFilter;
  /** As typed. The filter follows when typing pauses. */
  text: string;
  rule: RuleTotal | undefined;
  change(wishes: Partial<Wishes>): void;
}

export function useFilter(summary: BulkSummary | undefined, show: Show): Filtering {
  const [wishes, setWishes] = useState<Wishes>({
    crawler: undefined,
    show,
    rule: undefined,
    text: "",
    byClicks: false,
  });
  const crawler = Math.max(summary?.crawlers.findIndex((it) => it.crawler === wishes.crawler) ?? 0, 0);
  const { changes = [], rules = [] } = summary?.crawlers[crawler] ?? {};
  // By its text, since editing moves a rule to another line.
  const identity = ({ key, side }: RuleTotal): string =>
    [key.host, key.changed, key.inLive, side.rule].join();
  const wanted = wishes.rule && identity(wishes.rule);
  const rule = wanted ? [...changes, ...rules].find((total) => identity(total) === wanted) : undefined;
  const text = useSettled(wishes.text, TYPING_PAUSE_MS);
  return {
    filter: { crawler, show: wishes.show, rule: rule?.key, text, byClicks: wishes.byClicks },
    text: wishes.text,
    rule,
    change: (next) => setWishes((last) => ({ ...last, ...next })),
  };
}
