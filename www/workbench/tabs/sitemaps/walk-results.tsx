import type { ComponentChildren, JSX } from "preact";
import type { BulkSummary } from "../../../engine/core";
import { useT } from "../../../i18n/context";
import { Message } from "../../../ui/message";
import { ListResults } from "../bulk/results";
import { PlainTable } from "../bulk/side-tables";
import type { ListTest } from "../bulk/use-list-test";
import type { TabProps } from "../tab";
import { incompleteText, problemsText, sitemapStatuses, statusHeader } from "./statuses";
import type { LoadedSitemaps } from "./walk";
import "./sitemaps.css";

interface WalkResultsProps {
  tab: TabProps;
  test: ListTest;
  loaded: LoadedSitemaps;
}

export function WalkResults({ tab, test, loaded: { list, progress } }: WalkResultsProps): JSX.Element {
  const t = useT();
  const { sitemaps } = list.view;
  const incomplete = incompleteText(t, progress);
  const needsExtension =
    tab.host.kind === "site" &&
    sitemaps.some(({ state }) => state.code === "failed" && state.cause === "permission");

  const message = (summary: BulkSummary, open: () => void): ComponentChildren => {
    const problems = problemsText(t, sitemapStatuses(t, sitemaps, summary));
    const text = [incomplete, problems, needsExtension && t("bulk.cors")].filter(Boolean).join(" ");
    return (
      text && (
        <Message tone="warning" action={{ label: t("sitemaps.show"), run: open }}>
          {text}
        </Message>
      )
    );
  };
  const table = (summary: BulkSummary): ComponentChildren => (
    <PlainTable
      label={t("sitemaps.table")}
      header={statusHeader(t)}
      items={sitemapStatuses(t, sitemaps, summary)}
      cells={({ name, result, read, faults }) => (
        <>
          <td>
            <code>{name}</code>
          </td>
          <td>
            <div class={read ? "" : "sitemap-fault"}>{result}</div>
            {faults.map((fault) => (
              <div key={fault} class="sitemap-fault">
                {fault}
              </div>
            ))}
          </td>
        </>
      )}
    />
  );
  return (
    <ListResults
      {...{ tab, test, list }}
      exportName="sitemaps-robots"
      firstShow="blocked"
      sitemaps={{ message, table }}
    />
  );
}
