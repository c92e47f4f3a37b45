import type { JSX } from "preact";
import type { ReportDocument } from "./markdown";
import type { ReportTable } from "./section";

export function Printable({ report: { title, intro, sections } }: { report: ReportDocument }): JSX.Element {
  const paragraphs = (texts: string[]): JSX.Element[] => texts.map((text, at) => <p key={at}>{text}</p>);
  return (
    <article class="report">
      <h1>{title}</h1>
      <div class="muted">{paragraphs(intro)}</div>
      {sections.map((section) => (
        <section key={section.title}>
          <h2>{section.title}</h2>
          {paragraphs(section.paragraphs)}
          {section.tables.map((table, at) => (
            <Table key={at} {...table} />
          ))}
        </section>
      ))}
    </article>
  );
}

function Table({ caption, header, rows }: ReportTable): JSX.Element {
  return (
    <table>
      {caption && <caption>{caption}</caption>}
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
              <td key={at}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
