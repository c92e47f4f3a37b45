import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type JobState, latestValue } from "../../www/async/job";
import type { CrawlerName, KnownCrawler, Report } from "../../www/engine/core";
import { useT } from "../../www/i18n/context";
import { typedUrl } from "../../www/net/web-url";
import { CrawlerSelect } from "../../www/ui/crawler-select";
import { Notice } from "../../www/ui/notice";
import { crawlerOf, requestsAlways, type Settings } from "../storage/settings";
import { Caveats } from "./card/caveats";
import { IndexingHalf } from "./card/indexing-half";
import { StateCard } from "./card/state-card";
import { VerdictCard } from "./card/verdict-card";
import type { Check, ReadyReport, Selection } from "./check";
import type { Checker, NoVerdict } from "./checker";
import { Footer } from "./footer";
import { type Details, loadDetails, startDetails } from "./load-details";
import { PickedCrawler } from "./picked-crawler";
import { UrlField } from "./url-field";
import { usePainted } from "./use-painted";
import { useUrlEntry } from "./use-url-entry";
import "./app.css";

const NO_CRAWLERS: KnownCrawler[] = [];

interface Props {
  checker: Checker;
  details: Details | undefined;
  catalogue: JobState<KnownCrawler[]>;
  settings: Settings;
  saveFailed: boolean;
  changeSettings(change: Partial<Settings>): void;
}

async function readName(typed: string): Promise<CrawlerName> {
  return (await loadDetails()).readCrawlerName(typed);
}

export function App({
  checker,
  details,
  catalogue,
  settings,
  saveFailed,
  changeSettings,
}: Props): JSX.Element {
  const t = useT();
  const { tab, url, robots, firstCard } = checker;
  const incognito = tab?.incognito ?? false;
  const entry = useUrlEntry(checker);
  const [selection, setSelection] = useState<Selection>({});
  const [report, setReport] = useState<ReadyReport>();
  const [redraws, setRedraws] = useState(0);
  // Trying a crawler from a list must not change the one that the next check starts with.
  const [triedCrawler, setTriedCrawler] = useState<string>();
  const crawler = triedCrawler ?? crawlerOf(settings);

  const result = useMemo((): Check | NoVerdict => {
    if (typeof robots === "string") return robots;
    if (!url) return "unsupported";
    let report: Report;
    try {
      report = robots.site.report(url, crawler);
    } catch (error) {
      console.error(error);
      return "engine-failed";
    }
    return {
      ...robots,
      url,
      crawler: report.crawler,
      report,
      tab: url === tab?.url ? tab : undefined,
      incognito,
      requestsAlways: requestsAlways(settings, url, incognito),
      setRequestsAlways: (isAllowed) => {
        const { origin } = new URL(url);
        const others = settings.requestedSites.filter((it) => it !== origin);
        changeSettings({ requestedSites: isAllowed ? [...others, origin] : others });
      },
      recordsPages: settings.recordsPages,
      agreeToRecording: () => changeSettings({ recordsPages: true }),
      open: (sectionId, subject) => setSelection({ sectionId, subject }),
      showLine: (line) => setSelection({ target: { fetchedAt: robots.fetched.fetchedAt, line } }),
      testUrl: (other, otherCrawler) => {
        if (otherCrawler) setTriedCrawler(otherCrawler);
        checker.checkUrl(typedUrl(other, url) ?? url);
      },
      redraw: () => setRedraws((count) => count + 1),
    };
  }, [robots, url, crawler, tab, checker, redraws, settings.requestedSites, settings.recordsPages]);
  const check = typeof result === "string" ? undefined : result;
  const card = result === "loading" && firstCard?.crawler === crawler ? firstCard : check;
  const hasAnswers = check !== undefined || result === "loading";
  // A card that asks for a next step stays whole beside a section, with its button.
  const isBrief = card && !card.outcome.nextStep && (selection.sectionId || selection.target);
  const isPainted = usePainted(card?.fetched.fetchedAt);
  const paintedCheck = isPainted ? check : undefined;
  useLayoutEffect(() => {
    if (isPainted || (firstCard && !card)) startDetails();
  });

  const pickCrawler = (name: string): void => {
    setTriedCrawler(undefined);
    changeSettings({ picked: name === settings.crawler ? null : name });
  };
  // Refreshing replaces the card, so the new card has to take the keyboard's focus back.
  const [refreshed, setRefreshed] = useState(false);
  const refresh = (): void => {
    setRefreshed(true);
    checker.refresh();
  };
  return (
    <div class="popup">
      <header class={hasAnswers && !isPainted ? "starting" : undefined}>
        <h1 class="visually-hidden">{t("manifest.name")}</h1>
        <UrlField url={url} tabUrl={tab?.url} entry={entry} />
        <CrawlerSelect
          crawlers={latestValue(catalogue) ?? firstCard?.catalogue ?? NO_CRAWLERS}
          value={card?.report.crawler ?? crawler}
          readName={readName}
          onChange={pickCrawler}
        />
        {crawler !== settings.crawler && <PickedCrawler usual={settings.crawler} onBack={pickCrawler} />}
      </header>
      <main>
        <div class={isBrief ? "summary brief" : "summary"}>
          <div class="cards" role="status">
            {card ? (
              <VerdictCard
                card={card}
                incognito={incognito}
                refresh={refresh}
                showLine={(line) => setSelection({ target: { fetchedAt: card.fetched.fetchedAt, line } })}
                takesFocus={refreshed}
              />
            ) : (
              typeof result === "string" && <StateCard reason={result} refresh={refresh} />
            )}
            {hasAnswers &&
              (details && paintedCheck ? <details.IndexingCard check={paintedCheck} /> : <IndexingHalf />)}
          </div>
          <div class="notices">
            {card && <Caveats report={card.report} />}
            {check && catalogue.status === "failed" && <Alert text={t("state.engine")} />}
            {saveFailed && <Alert text={t("popup.unsaved")} />}
          </div>
        </div>
        {details && hasAnswers && (
          <details.SectionPane check={paintedCheck} selection={selection} onSelect={setSelection} />
        )}
        {details && paintedCheck && <details.ReportSource check={paintedCheck} onReport={setReport} />}
      </main>
      <Footer
        card={card}
        check={check}
        report={report}
        isLoading={result === "loading"}
        isRechecking={checker.isRechecking}
        entry={entry}
        crawler={crawler}
        language={settings.language}
        setLanguage={(language) => changeSettings({ language })}
      />
    </div>
  );
}

function Alert({ text }: { text: string }): JSX.Element {
  return (
    <div role="alert">
      <Notice tone="error">{text}</Notice>
    </div>
  );
}
