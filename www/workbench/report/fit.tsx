/** Makes the first page fit one sheet: first with smaller type, then by moving long code to the appendix. */

import { render } from "preact";
import { FirstPage, type FittedReport } from "./printable";
import type { CodeBlock, ReportDocument } from "./section";

/** The type gets smaller than this only when no code is left to move. */
const COMFORTABLE_SHRINK = 3;
const MAX_SHRINK = 4;

export function fitted(report: ReportDocument): FittedReport {
  const sheet = document.body.appendChild(document.createElement("div"));
  sheet.className = "report-sheet";
  const fits = (candidate: FittedReport): boolean => {
    render(
      <div class="report">
        <FirstPage report={candidate} />
      </div>,
      sheet,
    );
    return sheet.scrollHeight <= sheet.clientHeight;
  };
  try {
    for (let current = report; ; ) {
      for (let shrink = 0; shrink <= COMFORTABLE_SHRINK; shrink++) {
        if (fits({ ...current, shrink })) return { ...current, shrink };
      }
      const shorter = withoutLongestCode(current);
      if (!shorter) return { ...current, shrink: MAX_SHRINK };
      current = shorter;
    }
  } finally {
    render(null, sheet);
    sheet.remove();
  }
}

function withoutLongestCode(report: ReportDocument): ReportDocument | undefined {
  const { lead, labels } = report;
  const size = ({ code }: { code: CodeBlock[] }): number =>
    code.reduce((sum, it) => sum + it.lines.length + 2, 0);
  const owners = [...(lead.draft ? [lead.draft] : []), ...lead.findings];
  const [longest] = owners.filter((it) => size(it) > 0).sort((a, b) => size(b) - size(a));
  if (!longest) return undefined;
  const titled = longest.code.map((block, at) =>
    at === 0 ? { ...block, caption: `${longest.title.replace(/\.$/, "")} · ${block.caption}` } : block,
  );
  return {
    ...report,
    lead: {
      ...lead,
      draft: lead.draft === longest ? { ...lead.draft, text: labels.inAppendix, code: [] } : lead.draft,
      findings: lead.findings.map((it) =>
        it === longest ? { ...it, action: `${it.action} ${labels.inAppendix}`, code: [] } : it,
      ),
      files: [...titled, ...lead.files],
    },
  };
}
