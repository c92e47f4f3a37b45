import type { JSX } from "preact";
import { useT } from "../../../../www/i18n/context";
import type { CheckProps } from "../../check";
import { LinksBlock } from "./blocked/links-block";
import { ResourcesBlock } from "./blocked/resources-block";
import { AsCrawlerBlock } from "./compare/as-crawler-block";
import { SpellingsBlock } from "./compare/spellings-block";
import { HistoryBlock } from "./history/history-block";
import { IndexingBlock } from "./indexing/indexing-block";
import { useSignals } from "./indexing/use-signals";
import "./panel.css";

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
