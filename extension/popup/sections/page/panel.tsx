import type { JSX } from "preact";
import type { CheckProps } from "../../check";
import { LinksBlock } from "./blocked/links-block";
import { ResourcesBlock } from "./blocked/resources-block";
import { AsCrawlerBlock } from "./compare/as-crawler-block";
import { SpellingsBlock } from "./compare/spellings-block";
import { HistoryBlock } from "./history/history-block";
import { IndexingBlock } from "./indexing/indexing-block";
import "./panel.css";

export function PagePanel({ check }: CheckProps): JSX.Element {
  return (
    <div class="page-section">
      <IndexingBlock check={check} />
      {check.isTabUrl && <ResourcesBlock check={check} />}
      <HistoryBlock check={check} />
      {check.isTabUrl && <LinksBlock check={check} />}
      <AsCrawlerBlock check={check} />
      <SpellingsBlock check={check} />
    </div>
  );
}
