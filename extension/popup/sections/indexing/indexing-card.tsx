import {
  ChevronRight,
  CircleAlert,
  CircleCheck,
  CircleMinus,
  CircleQuestionMark,
  CircleX,
  Forward,
  TriangleAlert,
} from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PageRemark } from "../../../../www/engine/core";
import { useT } from "../../../../www/i18n/context";
import { remarkText } from "../../../../www/i18n/indexing-text";
import { IndexingHalf } from "../../card/indexing-half";
import type { CheckProps } from "../../check";
import { CardActions } from "./card-actions";
import { type Signals, useSignals } from "./use-signals";

const ICONS = {
  indexable: CircleCheck,
  "not-indexable": CircleX,
  canonicalised: Forward,
  "not-crawled": CircleMinus,
  unknown: CircleQuestionMark,
};

const TONES = { stop: "error", check: "warning", unknown: "note", ok: "good" };
/** The Page section has the others. */
const MAX_FINDINGS = 3;

function toneOf({ level, sign }: Signals): string {
  return sign === "canonicalised" && level === "ok" ? "note" : TONES[level];
}

export function IndexingCard({ check }: CheckProps): JSX.Element {
  const t = useT();
  const { status, value: signals, retry } = useSignals(check);
  const opener = useRef<HTMLButtonElement>(null);
  const [wasRecording] = useState(check.recordsPages);
  // Agreeing, or the answer to a request, may take away the button that had the focus.
  useLayoutEffect(() => {
    const hasActed = signals?.request || check.recordsPages !== wasRecording;
    if (hasActed && document.activeElement === document.body) opener.current?.focus();
  }, [signals?.request, signals?.indexing, check.recordsPages, wasRecording]);
  const unknown = (
    <h2>
      <strong>{t("indexingState.unknown")}</strong> <span>{t("indexingState.whether")}</span>
    </h2>
  );
  if (status === "failed") {
    return (
      <IndexingHalf state="unknown" level="unknown">
        <CircleAlert size={28} aria-hidden="true" />
        {unknown}
        <p data-testid="failed">
          {t("view.failed.short")}
          {" · "}
          <button type="button" class="link-button" onClick={retry}>
            {t("state.retry")}
          </button>
        </p>
      </IndexingHalf>
    );
  }
  if (!signals) return <IndexingHalf />;
  const { level, findings } = signals;
  const { state } = signals.indexing;
  const isLoud = level === "stop" || level === "check";
  const hasBut = isLoud && (state === "indexable" || state === "canonicalised");
  const Icon = hasBut ? TriangleAlert : ICONS[state];
  // Beside a fault, what is fine or was not seen can wait for the details.
  const shown = findings.filter(
    (it) => !isLoud || it.level === "stop" || it.level === "check" || it.remark.code === "indexing",
  );
  // Consent is asked for where its lack keeps us from an answer, and nowhere else.
  const lacksConsent = !wasRecording && signals.indexing.answer === "headers-not-seen" && !signals.request;
  const textOf = (remark: PageRemark): string =>
    lacksConsent && remark.code === "indexing"
      ? t(check.recordsPages ? "consent.given" : "consent.ask")
      : remarkText(t, remark, signals, check.crawler);
  const footer = (
    <>
      <CardActions check={check} signals={signals} lacksConsent={lacksConsent} />
      <button
        ref={opener}
        type="button"
        class="icon-button"
        title={t("popup.sections")}
        aria-label={t("popup.sections")}
        onClick={() => check.open("indexing")}
      >
        <ChevronRight size={16} aria-hidden="true" />
      </button>
    </>
  );
  return (
    <IndexingHalf state={state} level={level} tone={toneOf(signals)} footer={footer}>
      <Icon size={28} aria-hidden="true" />
      {state === "unknown" ? (
        unknown
      ) : signals.sign === "canonicalised" && level === "stop" ? (
        <h2>
          <strong>{t("indexingState.brokenCanonical")}</strong>
        </h2>
      ) : (
        <h2>
          <strong>{t(`indexingState.${state}`)}</strong> {hasBut && <span>{t("indexingState.but")}</span>}
        </h2>
      )}
      {shown.slice(0, MAX_FINDINGS).map(({ remark }) => (
        <p key={remark.code} data-remark={remark.code}>
          {textOf(remark)}
        </p>
      ))}
    </IndexingHalf>
  );
}
