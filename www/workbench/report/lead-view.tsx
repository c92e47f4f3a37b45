import type { ComponentChildren, JSX } from "preact";
import { Banner } from "../../review/banner";
import { TONES } from "../../review/text";
import type { CodeBlock, FindingText, LeadText, ReportDocument } from "./section";
import "./lead.css";

/** What fits beside a finding's text without a broken rule. */
const BESIDE = { lines: 12, characters: 40 };
/** A shorter block is easier to read, and to copy, in one column. */
const COLUMN_LINES = 20;
const COLUMN_CHARACTERS = 32;

/** What the workbench adds to a finding. */
export interface LeadControls {
  place(line: NonNullable<FindingText["line"]>): ComponentChildren;
  forCode(block: CodeBlock): ComponentChildren;
  forFinding(finding: FindingText): ComponentChildren;
}

interface LeadProps {
  lead: LeadText;
  labels: Pick<ReportDocument["labels"], "line" | "cost" | "action">;
  controls?: LeadControls;
}

export function LeadBanner({ lead }: Pick<LeadProps, "lead">): JSX.Element {
  return (
    <>
      <Banner conclusion={lead.conclusion} title={lead.title}>
        <p>{lead.covers}</p>
      </Banner>
      {lead.outcome && <p>{lead.outcome}</p>}
    </>
  );
}

export function LeadFindings({ lead, labels, controls }: LeadProps): JSX.Element {
  return (
    <div class="lead">
      {lead.findings.length > 0 && (
        <ol class="lead-findings">
          {lead.findings.map((finding, at) => (
            <Finding key={at} {...{ finding, labels, controls }} />
          ))}
        </ol>
      )}
      {lead.remarks.length > 0 && <p class="muted">{lead.remarks.join(" ")}</p>}
    </div>
  );
}

function Finding({
  finding,
  labels,
  controls,
}: Omit<LeadProps, "lead"> & { finding: FindingText }): JSX.Element {
  const { level, label, title, detail, line, cost, examples, action, code } = finding;
  const Heading = controls ? "h3" : "h2";
  const place = line && (controls || line.place) && (
    <span class="lead-place">
      ({controls ? controls.place(line) : line.place}
      {line.more && ` ${line.more}`})
    </span>
  );
  return (
    <li class="lead-finding" data-level={level} data-code={placeOf(code)}>
      <Heading class="lead-title">
        <span class="level-tag" data-tone={TONES[level === "go" ? "info" : level]}>
          {label}
        </span>{" "}
        <span>
          {title} {!line?.text && place}
        </span>
      </Heading>
      <div class="lead-body">
        {detail && <p>{detail}</p>}
        {line?.text && (
          <p>
            <b>{labels.line}</b> <code class="lead-line">{line.text}</code> {place}
          </p>
        )}
        {(cost || examples.length > 0) && (
          <p>
            <b>{labels.cost}</b> {cost}
            {examples.map((example, at) => (
              <span key={example}>
                {" "}
                <span class="lead-example">
                  <code>{example}</code>
                  {at < examples.length - 1 && ","}
                </span>
              </span>
            ))}
          </p>
        )}
        <p>
          <b>{labels.action}</b> {action} {controls?.forFinding(finding)}
        </p>
      </div>
      {code.length > 0 && <Code blocks={code} controls={controls} />}
    </li>
  );
}

function widthOf(lines: string[]): number {
  return lines.reduce((most, line) => Math.max(most, line.length), 0);
}

function placeOf(blocks: CodeBlock[]): "beside" | "below" | undefined {
  const lines = blocks.flatMap((block) => block.lines).filter(Boolean);
  if (lines.length === 0) return undefined;
  return lines.length + blocks.length <= BESIDE.lines && widthOf(lines) <= BESIDE.characters
    ? "beside"
    : "below";
}

export function Code({ blocks, controls }: { blocks: CodeBlock[]; controls?: LeadControls }): JSX.Element {
  const columnsOf = (lines: string[]): number => {
    if (lines.length < COLUMN_LINES) return 1;
    const width = widthOf(lines);
    return width <= COLUMN_CHARACTERS ? 3 : width <= 1.5 * COLUMN_CHARACTERS ? 2 : 1;
  };
  return (
    <div class="lead-code">
      {blocks.map((block, at) => (
        <figure key={at} data-removed={block.isRemoved}>
          <figcaption>
            {block.caption}
            {controls?.forCode(block)}
          </figcaption>
          <pre data-columns={columnsOf(block.lines)}>{block.lines.join("\n").replace(/^\n/, "")}</pre>
        </figure>
      ))}
    </div>
  );
}
