import { ChevronDown, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { watchView } from "../../../www/engine/core";
import { useT } from "../../../www/i18n/context";
import { dateAndTime } from "../../../www/i18n/date";
import { siteName } from "../../../www/net/address";
import type { WatchedChange } from "../../../www/record/site";
import type { WatchedSite } from "../../../www/record/watches";
import { LevelTag } from "../../../www/review/banner";
import { findingWithExamples, LEVELS } from "../../../www/review/text";
import { ConditionLabel, conditionText, LastCheck } from "../condition";
import { Timeline } from "./timeline";
import type { IsNew } from "./use-unseen-changes";

/** For this long, a site's latest change counts towards its place. */
const RECENT_MS = 7 * 24 * 60 * 60_000;

interface TableProps {
  sites: WatchedSite[];
  now: number;
  crawler: string;
  /** Words that a site, its label or its status must hold. */
  filter: string;
  isNew: IsNew;
}

const gravity = (change: WatchedChange | undefined): number =>
  LEVELS.indexOf(change?.findings[0]?.level ?? "info");

/** A stop that is new, or that lasts, is not hidden by what came after it. */
function notedChange(site: WatchedSite, now: number, isNew: IsNew): WatchedChange | undefined {
  const stops = site.changes.filter((change) => gravity(change) === 0);
  const lasting = watchView(site.state, now).level === "stop" ? stops[0] : undefined;
  return stops.find((change) => isNew(site, change)) ?? lasting ?? site.changes[0];
}

function worstFirst({ sites, now, isNew }: TableProps): WatchedSite[] {
  const ranked = sites.map((site) => {
    const { level = "info", rank } = watchView(site.state, now);
    const change = notedChange(site, now, isNew);
    const counts = change && (isNew(site, change) || now - change.at < RECENT_MS);
    const worst = Math.min(LEVELS.indexOf(level), gravity(counts ? change : undefined));
    return { site, worst, rank, at: change?.at ?? 0 };
  });
  return ranked.sort((a, b) => a.worst - b.worst || a.rank - b.rank || b.at - a.at).map(({ site }) => site);
}

export function SiteTable(props: TableProps): JSX.Element {
  const t = useT();
  const words = props.filter.toLowerCase().split(/\s+/);
  const matches = ({ origin, label = "", state }: WatchedSite): boolean => {
    const text = `${origin} ${label} ${conditionText(t, state, props.now)}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const shown = worstFirst(props).filter(matches);
  return (
    <>
      <table class="watch-table" data-testid="watched-sites">
        <thead>
          <tr>
            <th>{t("watch.column.site")}</th>
            <th>{t("watch.column.now")}</th>
            <th>{t("watch.column.change")}</th>
            <th>{t("watch.column.check")}</th>
          </tr>
        </thead>
        {shown.map((site) => (
          <SiteRows key={site.origin} {...props} site={site} />
        ))}
      </table>
      {shown.length === 0 && <p class="muted">{t("watch.filter.none")}</p>}
    </>
  );
}

function SiteRows({ site, now, crawler, isNew }: TableProps & { site: WatchedSite }): JSX.Element {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  const shown = [...new Set([site.changes[0], notedChange(site, now, isNew)])].filter(
    (it) => it !== undefined,
  );
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <tbody data-origin={site.origin}>
      <tr>
        <th scope="row">
          <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <Chevron size={14} aria-hidden="true" />
            {siteName(site.origin)}
          </button>
          {site.label && <span class="watch-label">{site.label}</span>}
        </th>
        <td>
          <ConditionLabel state={site.state} now={now} />
        </td>
        <td>
          {shown.map((change) => (
            <ChangeSummary key={change.at} change={change} isNew={isNew(site, change)} />
          ))}
          {shown.length === 0 && <span class="muted">{t("watch.noChange")}</span>}
        </td>
        <td>
          <LastCheck state={site.state} now={now} />
        </td>
      </tr>
      {isOpen && (
        <tr>
          <td colSpan={4} class="watch-details">
            <Timeline site={site} crawler={crawler} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

function ChangeSummary({
  change,
  isNew,
}: {
  change: WatchedChange;
  isNew: boolean;
}): JSX.Element | undefined {
  const t = useT();
  const [gravest] = change.findings;
  return (
    gravest && (
      <div class="watch-change" data-level={gravest.level}>
        <LevelTag level={gravest.level} />
        <p>
          {findingWithExamples(t, gravest)}
          <span class="muted">
            {isNew && <strong>{t("watch.new")} · </strong>}
            {dateAndTime(t, change.at)}
          </span>
        </p>
      </div>
    )
  );
}
