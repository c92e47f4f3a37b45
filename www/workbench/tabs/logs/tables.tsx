import type { JSX } from "preact";
import type { Identities, LogSummary, RuleView } from "../../../engine/core";
import { useT } from "../../../i18n/context";
import { PlainTable } from "../bulk/side-tables";
import { claimText, identitiesText, violationFacts, violationGroups } from "./text";

/** Its line is that of the file in force, which the draft need not share. */
function RuleText({ rule: { text, line } }: { rule: RuleView }): JSX.Element {
  const t = useT();
  return (
    <>
      <code>{text}</code> <span class="muted log-line">{t("common.line", { line })}</span>
    </>
  );
}

/** A crawler's facts. The one about requests from outside the operator's addresses is highlighted. */
export function Facts({ facts, identities }: { facts: string[]; identities?: Identities }): JSX.Element {
  const t = useT();
  const warning = identities?.outside ? identitiesText(t, identities) : undefined;
  return (
    <>
      {facts.map((fact) => (
        <p key={fact} class={fact === warning ? "bulk-doubt" : "muted"}>
          {fact}
        </p>
      ))}
    </>
  );
}

export function Violations({ summary }: { summary: LogSummary }): JSX.Element {
  const t = useT();
  return (
    <>
      {violationGroups(t, summary).map(([heading, members]) => (
        <div key={heading} class="log-violations">
          <h3>{heading}</h3>
          <PlainTable
            label={heading}
            header={[t("log.crawler"), t("bulk.column.rule"), t("log.requests")]}
            items={members}
            cells={(violation) => (
              <>
                <td>{claimText(t, violation.crawler, violation.identities)}</td>
                <td>
                  <RuleText rule={violation.rule} />
                  <Facts facts={violationFacts(t, violation)} identities={violation.identities} />
                  {violation.examples.map((path) => (
                    <code key={path} class="log-example" title={path}>
                      {path}
                    </code>
                  ))}
                </td>
                <td class="amount">{t("bulk.number", { number: violation.requests })}</td>
              </>
            )}
          />
        </div>
      ))}
    </>
  );
}

export function UnreadTable({ summary }: { summary: LogSummary }): JSX.Element {
  const t = useT();
  return (
    <PlainTable
      label={t("log.view.unread")}
      header={[t("bulk.column.line"), t("bulk.column.content"), t("bulk.column.reason")]}
      items={summary.unread}
      footnote={t("log.unread.some")}
      cells={({ file, line, text, asksForNoPage }) => (
        <>
          <td>{line}</td>
          <td>
            <code>{text}</code>
            <div class="muted">{file}</div>
          </td>
          <td>{t(asksForNoPage ? "log.unread.noPage" : "log.unread.unreadable")}</td>
        </>
      )}
    />
  );
}
