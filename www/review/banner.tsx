import { CircleCheck, CircleQuestionMark, OctagonX, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { Conclusion, Level, Review } from "../engine/core";
import { useT } from "../i18n/context";
import { findingText, reviewTitle, TONES } from "./text";
import "./banner.css";

const ICONS = { stop: OctagonX, unknown: CircleQuestionMark, check: TriangleAlert, go: CircleCheck };

interface BannerProps {
  conclusion: Conclusion;
  title: string;
  children?: ComponentChildren;
}

export function Banner({ conclusion, title, children }: BannerProps): JSX.Element {
  const Icon = ICONS[conclusion];
  return (
    <div class="review-banner" data-tone={TONES[conclusion]}>
      <Icon size={22} aria-hidden="true" />
      <div>
        <strong>{title}</strong>
        {children}
      </div>
    </div>
  );
}

/** Go or no-go, and the gravest reason. */
export function ReviewBanner({ review }: { review: Review }): JSX.Element {
  const t = useT();
  const { conclusion, findings, existing } = review;
  const gravest = findings.find(({ level }) => level !== "info");
  const expected = findings.find(({ expectable }) => expectable);
  const reason = (): string => {
    if (gravest) return findingText(t, gravest);
    if (existing[0]) return `${t("review.existing")}: ${findingText(t, existing[0])}`;
    if (expected) return findingText(t, expected);
    return t(findings.some(({ changeCount }) => changeCount > 0) ? "review.onlyOthers" : "changes.none");
  };
  return (
    <div role="status" data-testid="review" data-conclusion={conclusion}>
      <Banner conclusion={conclusion} title={reviewTitle(t, review)}>
        <p>{reason()}</p>
      </Banner>
    </div>
  );
}

export function LevelTag({ level }: { level: Level }): JSX.Element {
  const t = useT();
  return (
    <span class="level-tag" data-tone={TONES[level]}>
      {t(`level.${level}`)}
    </span>
  );
}
