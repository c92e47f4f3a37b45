import type { ComponentChildren, JSX } from "preact";
import { LineChangeList } from "../changes/line-change-list";
import type { Proposal } from "../engine/core";
import { useT } from "../i18n/context";
import { ReviewBanner } from "../review/banner";
import { ReviewFindings } from "../review/findings";
import { Notice } from "../ui/notice";
import { type OfferChoice, Offers } from "./offers";
import { doneText, undoneTexts } from "./text";
import "./proposal.css";

const LINES_IN_VIEW = 12;

export interface PublishSlot {
  /** How the edit gets onto the site. Shown if there is one. */
  publish: ComponentChildren;
}

interface Props extends OfferChoice, PublishSlot {
  proposal: Proposal;
  /** Shown in place of the edit and its review, if there is none. */
  children?: ComponentChildren;
}

export function isChanged({ lines }: Proposal): boolean {
  return lines.length > 0;
}

/** The edited file without the lines that Cloudflare adds again. */
export function ownPart({ body, hosting }: Proposal): Uint8Array<ArrayBuffer> {
  return body.slice(hosting.managed?.ownStart);
}

/** An edit that we offer: its review, its lines, what it leaves undone, and further edits to choose. */
export function ProposalView({ proposal, publish, children, ...choice }: Props): JSX.Element {
  const t = useT();
  const { review, lines, unlistedLines } = proposal;
  const isEdit = isChanged(proposal);
  const done = proposal.done.map((it) => doneText(t, it));
  const undone = undoneTexts(t, proposal.undone);
  return (
    <div class="proposal" data-testid="proposal">
      {isEdit ? <ReviewBanner review={review} /> : children}
      {isEdit && (
        <>
          <h3>{t("proposal.edits")}</h3>
          <Sentences sentences={done} />
          <div data-testid="edited-lines">
            <LineChangeList lines={lines} first={LINES_IN_VIEW} />
          </div>
          {unlistedLines > 0 && <p class="muted">{t("audit.unlisted", { count: unlistedLines })}</p>}
        </>
      )}
      {undone.length > 0 && (
        <div class="proposal" data-testid="undone">
          <h3>{t("proposal.undone")}</h3>
          {undone.map((text) => (
            <Notice key={text} tone="warning">
              {text}
            </Notice>
          ))}
        </div>
      )}
      <Offers proposal={proposal} {...choice} />
      {isEdit && publish && <h3>{t("publish.title")}</h3>}
      {isEdit && publish}
      {isEdit && review.findings.length > 0 && <h3>{t("workbench.tab.changes")}</h3>}
      {isEdit && <ReviewFindings review={review} />}
    </div>
  );
}

function Sentences({ sentences }: { sentences: string[] }): JSX.Element | null {
  if (sentences.length === 0) return null;
  return (
    <ul>
      {sentences.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}
