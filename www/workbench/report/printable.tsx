import type { JSX } from "preact";
import { Code, LeadBanner, LeadFindings } from "./lead-view";
import type { ReportDocument, ReportSection, ReportTable } from "./section";
import "./printable.css";

/** A report as it is laid out on paper. */
export interface FittedReport extends ReportDocument {
  /** How many steps smaller the first page is printed. */
  shrink: number;
}

export function Printable({ report }: { report: FittedReport }): JSX.Element {
  const { lead, labels, sections } = report;
  return (
    <article class="report">
      <FirstPage report={report} />
      {lead.files.length + sections.length > 0 && (
        <div class="report-appendix">
          <h2>{labels.appendix}</h2>
          {lead.files.length > 0 && (
            <section>
              <h3>{labels.lines}</h3>
              <Code blocks={lead.files} />
            </section>
          )}
          {sections.map((section) => (
            <Section key={section.title} {...section} />
          ))}
        </div>
      )}
    </article>
  );
}

export function FirstPage({ report }: { report: FittedReport }): JSX.Element {
  const { title, made, agency, logo, note, lead, labels, shrink } = report;
  const { draft, delivery } = lead;
  return (
    <div class="report-first" data-shrink={shrink}>
      <header>
        <div>
          <h1>{title}</h1>
          <p class="muted">{made}</p>
        </div>
        {logo && <img src={logo} alt={agency} />}
      </header>
      <LeadBanner lead={lead} />
      {note && <p class="report-note">{note}</p>}
      {draft && (
        <section class="report-draft">
          <h2>{draft.title}</h2>
          <p>{draft.text}</p>
          {draft.code.length > 0 && <Code blocks={draft.code} />}
        </section>
      )}
      <LeadFindings lead={lead} labels={labels} />
      {delivery && (
        <section class="report-delivery">
          <h2>{delivery.title}</h2>
          <ol data-single={delivery.steps.length === 1}>
            {delivery.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          {delivery.cautions.length > 0 && <p>{delivery.cautions.join(" ")}</p>}
        </section>
      )}
    </div>
  );
}

function Section({ title, paragraphs, tables }: ReportSection): JSX.Element {
  const drawn = (isGrid: boolean): JSX.Element[] =>
    tables.filter(({ marked }) => !!marked === isGrid).map((table, at) => <Table key={at} {...table} />);
  return (
    <section>
      <h3>{title}</h3>
      {drawn(true)}
      {paragraphs.map((text, at) => (
        <p key={at}>{text}</p>
      ))}
      {drawn(false)}
    </section>
  );
}

function Table({ caption, header, rows, marked }: ReportTable): JSX.Element {
  return (
    <table
      class={marked ? "report-grid" : "report-table"}
      data-wide={header.length > 3}
      data-short={rows.length < 5}
    >
      <caption>{caption}</caption>
      <thead>
        <tr>
          {header.map((name, at) => (
            <th key={at}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, at) => (
              <td key={at} data-label={header[at]} data-marked={marked?.[row]?.[at]}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
