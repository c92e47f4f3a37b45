import type { JSX } from "preact";
import { useT } from "../../../../www/i18n/context";
import type { CheckProps } from "../../check";
import { AsCrawlerBlock } from "./as-crawler";
import { HistoryBlock } from "./history";
import { IndexingBlock } from "./indexing";
import { LinksBlock } from "./links";
import { ResourcesBlock } from "./resources";
import { SpellingsBlock } from "./spellings";
import { useSignals } from "./use-signals";
import "./section.css";

export { PageNotices } from "./strip";

export function PageSection({ check }: CheckProps): JSX.Element {
  const t = useT();
  const signals = useSignals(check);
  return (
    <div class="page-section">
      {typeof signals === "object" ? (
        <IndexingBlock check={check} signals={signals} />
      ) : (
        <p class="page-block page-waiting muted">{t(signals ? "page.failed" : "state.loading")}</p>
      )}
      {check.isTabUrl && <ResourcesBlock check={check} />}
      <HistoryBlock check={check} />
      {check.isTabUrl && <LinksBlock check={check} />}
      <AsCrawlerBlock check={check} />
      <SpellingsBlock check={check} />
    </div>
  );
}
