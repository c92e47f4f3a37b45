import type { JSX } from "preact";
import { useT } from "../../../../../www/i18n/context";
import { type LinkMarks, readLinks, syncLinkMarks } from "../../../../injected/page-scripts";
import type { Check, CheckProps } from "../../../check";
import { Action, Block } from "../parts";
import { MAX_HOSTS, visitSites, withinLimit } from "../requests/other-sites";
import { inTab } from "../requests/run-in-tab";
import { useTask } from "../use-task";

const ATTRIBUTE = "data-robotscope-blocked";
/** Inserted by the browser, so that neither the page's styles nor its security policy can stop it. */
const STYLE = {
  origin: "USER",
  css: `[${ATTRIBUTE}] { outline: 2px dashed #e5322a !important; text-decoration: line-through #e5322a !important }`,
} as const;

interface Marking extends LinkMarks {
  /** Set once the links have been judged in this popup. */
  survey?: { done: number; total: number; skipped: number; undecided: number };
}

async function setMarks(check: Check, blocked: string[]): Promise<LinkMarks | null> {
  const style = { ...STYLE, target: { tabId: check.tabId ?? -1 } };
  await chrome.scripting.removeCSS(style);
  if (blocked.length > 0) await chrome.scripting.insertCSS(style);
  return (await inTab(check, syncLinkMarks, ATTRIBUTE, check.crawler, blocked)) ?? null;
}

async function markBlocked(check: Check, show: (marking: Marking) => void): Promise<Marking | null> {
  const links = await inTab(check, readLinks);
  if (!links) return null;
  const byOrigin = Map.groupBy(links, (link) => URL.parse(link)?.origin);
  const { origins, skipped } = withinLimit(
    check,
    [...byOrigin.keys()].filter((origin) => origin !== undefined),
  );
  const survey = { done: 0, total: origins.length, skipped, undecided: 0 };
  const blocked: string[] = [];
  await visitSites(check, origins, (origin, site) => {
    const urls = byOrigin.get(origin) ?? [];
    site.rulings(urls, check.crawler).forEach(({ verdict }, at) => {
      if (verdict === "blocked") blocked.push(urls[at] ?? "");
      else if (verdict !== "allowed") survey.undecided++;
    });
    survey.done++;
    show({ count: 0, crawler: check.crawler, survey });
  });
  check.signal.throwIfAborted();
  const marked = await setMarks(check, blocked);
  return marked && { ...marked, survey };
}

export function LinksBlock({ check }: CheckProps): JSX.Element {
  const t = useT();
  // The marks outlast the popup, so the page is asked whether it has any.
  const task = useTask<Marking | null>(
    check,
    ["links", check.tabId, check.url],
    async () => (await inTab(check, syncLinkMarks, ATTRIBUTE)) ?? null,
  );
  const { state, value } = task;
  const survey = value?.survey;
  const status = (): string => {
    if (state === "failed") return t("page.failed");
    if (value === null) return t("page.unreadable");
    if (survey && survey.done < survey.total)
      return t("resources.progress", { done: survey.done, total: survey.total });
    if (value?.count) return t("links.marked", { count: value.count, crawler: value.crawler });
    return survey && state === "done"
      ? t("links.none", { crawler: value.crawler })
      : t("links.hint", { crawler: check.crawler });
  };
  const action = (
    <Action
      id="mark-links"
      label={t(value?.count ? "links.remove" : "links.mark")}
      busy={state === "busy"}
      onClick={() => task.run((show) => (value?.count ? setMarks(check, []) : markBlocked(check, show)))}
    />
  );
  return (
    <Block id="links" title={t("links.title")} action={action}>
      <p role="status" class={survey || value?.count ? undefined : "muted"}>
        {status()}
      </p>
      {survey?.undecided ? <p class="muted">{t("links.undecided", { count: survey.undecided })}</p> : null}
      {survey?.skipped ? (
        <p class="muted">{t("page.hostLimit", { count: survey.skipped, limit: MAX_HOSTS })}</p>
      ) : null}
    </Block>
  );
}
