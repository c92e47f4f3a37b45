import { render } from "preact";
import banner from "../../review/banner.css" with { type: "text" };
import theme from "../../ui/theme.css" with { type: "text" };
import lead from "./lead.css" with { type: "text" };
import { type FittedReport, Printable } from "./printable";
import printable from "./printable.css" with { type: "text" };

/** One file that needs no other, and runs nothing. */
export function toHtml(report: FittedReport, language: string): string {
  const page = document.createElement("html");
  page.lang = language;
  render(
    <>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'; img-src data:"
        />
        <title>{report.title}</title>
        <style>{[theme, banner, lead, printable].join("\n")}</style>
      </head>
      <body>
        <Printable report={report} />
      </body>
    </>,
    page,
  );
  return `<!doctype html>\n${page.outerHTML}\n`;
}
