import { GitCompareArrows, X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { latestValue } from "../../../async/job";
import type { Review } from "../../../engine/core";
import { useT } from "../../../i18n/context";
import { dateAndTime } from "../../../i18n/date";
import type { Translator } from "../../../i18n/translator";
import { ReviewBanner } from "../../../review/banner";
import { ReviewFindings } from "../../../review/findings";
import { reviewTitle } from "../../../review/text";
import { DropZone, FileButton } from "../../../ui/drop-zone";
import { Failed } from "../../../ui/failed";
import { Message } from "../../../ui/message";
import { BehindNotice } from "../../state/behind-notice";
import { toText } from "../../state/file-text";
import { readRobotsFile } from "../../state/read-file";
import { areTwins, draftFailure, liveUrlOf } from "../../state/sides";
import type { Files } from "../../state/use-files";
import { Progress } from "../bulk/progress";
import type { PanelProps, TabModel } from "../tab";
import { CompareUrl } from "./compare-url";
import { EditedLines } from "./edited-lines";
import { FetchNotices } from "./fetch-notices";
import { OpeningFindings } from "./opening-findings";
import { PagesNote } from "./pages-note";
import { PasteBase } from "./paste-base";
import { SideList } from "./side-list";
import type { Changes } from "./use-changes";
import "./changes.css";

/** The start page lists them all. */
const MAX_OTHER_DRAFTS = 3;

export function ChangesPanel(props: PanelProps<TabModel<Changes | undefined>>): JSX.Element {
  const t = useT();
  const [fault, setFault] = useState<string>();
  const { project, site, liveFetch, actions, reviewContext, revealLine, pages } = props;
  const { before, draft, edited, sides } = props.files;
  const { answer } = props.model;
  const changes = latestValue(answer);
  const hasLiveFile = props.liveFile?.outcome.isSeen;
  const isFetching = liveFetch.status === "loading";
  const isOtherDraft = sides.draft?.kind === "fetched" && sides.draft.file.fetched.url !== liveUrlOf(project);
  const compare = async ([file]: [File, ...File[]]): Promise<void> => {
    const bytes = await readRobotsFile(t, file);
    setFault(typeof bytes === "string" ? bytes : undefined);
    if (typeof bytes !== "string") actions.compareWithFile(file.name, toText(bytes));
  };
  const reading = pages.reading.status === "loading" ? pages.reading.progress : undefined;
  // A check of a list starts by fetching both sides.
  const fetchAll = (): void => {
    if (pages.lists.length === 0) actions.fetchAgain();
    for (const list of pages.lists) list.checkAgain();
  };
  const blank = blankReason(props.files);
  const reviewed =
    (edited && (before !== undefined || draft)) || changes?.review.isAboutPages ? changes : undefined;
  const opening = { origin: project.origin, revealLine, openTab: props.openTab };
  return (
    <DropZone class="stack fill" onFiles={compare}>
      <SideList sides={sides} isFetching={isFetching} fetchAgain={fetchAll} />
      <div class="tool-row">
        <CompareUrl {...props} />
        <FileButton label={t("compare.file")} testId="compare-file" onFiles={compare} />
        <PasteBase onPaste={(text) => actions.compareWithFile("", text)} />
        {project.origin && (project.base || isOtherDraft || !sides.base) && (
          <button
            type="button"
            class="button quiet push"
            data-testid="compare-live"
            disabled={isFetching}
            onClick={actions.compareWithLive}
          >
            {hasLiveFile && <X size={15} aria-hidden="true" />}
            {t(hasLiveFile ? "compare.end" : "compare.live")}
          </button>
        )}
      </div>
      {liveFetch.status === "failed" && <Failed retry={actions.fetchAgain} />}
      {fault && (
        <Message tone="error" onClose={() => setFault(undefined)}>
          {fault}
        </Message>
      )}
      {site.otherDrafts.slice(0, MAX_OTHER_DRAFTS).map(({ id, savedAt }) => (
        <Message key={id} action={{ label: t("drafts.other.open"), run: () => props.openDraft(id) }}>
          {t("drafts.other", { time: dateAndTime(t, savedAt) })}
        </Message>
      ))}
      <FetchNotices {...props} />
      <BehindNotice {...props} />
      {answer.status === "failed" ? (
        <Failed retry={answer.retry} />
      ) : reading ? (
        <Progress
          label={t("pages.progress", reading)}
          share={reading.done / reading.total}
          onCancel={pages.skip}
        />
      ) : blank === "outdated" || (before === undefined && !draft && !sides.base) ? (
        <div class="blank">
          <GitCompareArrows size={28} aria-hidden="true" />
          <h2>{t(blank === "outdated" ? "compare.outdated" : "compare.nothing")}</h2>
          <p>{t(blank === "outdated" ? "compare.outdated.hint" : "compare.nothing.hint")}</p>
        </div>
      ) : (
        <>
          {reviewed && <OpeningFindings {...opening} place="above" />}
          {reviewed && (
            <div class="stack pending" aria-busy={answer.status === "loading"}>
              <ReviewBanner review={reviewed.review} />
              {blank === "twins" && <p>{t("lead.twins")}</p>}
              <ReviewFindings
                review={reviewed.review}
                onReveal={revealLine}
                onExpected={actions.toggleExpected}
              />
              <ReviewBasis review={reviewed.review} hasList={reviewContext.list !== undefined} />
              <PagesNote tab={props} review={reviewed.review} />
            </div>
          )}
          <OpeningFindings
            {...opening}
            place={reviewed ? "below" : "alone"}
            saidTitle={reviewed && reviewTitle(t, reviewed.review)}
          />
          {reviewed && (
            <div class="pending" aria-busy={answer.status === "loading"}>
              <EditedLines lines={reviewed.lines} />
            </div>
          )}
          {!reviewed && changes && <PagesNote tab={props} review={changes.review} />}
          {!reviewed && (
            <p class="muted" data-testid="no-change">
              {noChangeText(t, blank)}
            </p>
          )}
        </>
      )}
    </DropZone>
  );
}

/** Why there may be no change to show. */
function blankReason({ sides, before }: Files): "outdated" | "nothing" | "twins" | "same" {
  if (draftFailure(sides)) return "outdated";
  if (before === undefined) return "nothing";
  return areTwins(sides) ? "twins" : "same";
}

function noChangeText(t: Translator, reason: "nothing" | "twins" | "same"): string {
  return reason === "twins"
    ? `${t("compare.twins")}. ${t("compare.twins.hint")}`
    : t(`compare.${reason}.hint`);
}

/** What the review knew of the user's own URLs. */
function ReviewBasis({ review, hasList }: { review: Review; hasList: boolean }): JSX.Element | null {
  const t = useT();
  const { keyUrls: keys, listedUrls: urls, findings } = review;
  if (findings.some(({ kind }) => kind.code === "closed-on-purpose")) return null;
  if (hasList && urls === 0) return <Message tone="warning">{t("review.listElsewhere")}</Message>;
  const notes = [
    keys + urls > 0 && t("review.judged", { keys, urls }),
    !hasList && findings.some(({ changeCount }) => changeCount > 0) && t("review.addList"),
    findings.some(({ kind }) => kind.code === "clicks-blocked") && t("review.meantBlocked"),
  ].filter(Boolean);
  return notes.length > 0 ? <p class="muted">{notes.join(" ")}</p> : null;
}
