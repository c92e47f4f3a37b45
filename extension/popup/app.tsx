import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { KnownCrawler, Report, Site } from "../../www/engine/core";
import { useT } from "../../www/i18n/context";
import { typedUrl } from "../../www/net/web-url";
import { CrawlerSelect } from "../../www/ui/crawler-select";
import type { Settings } from "../storage/settings";
import { Caveats } from "./card/caveats";
import { StateCard } from "./card/state-card";
import { VerdictCard } from "./card/verdict-card";
import type { Check } from "./check";
import type { Checker } from "./checker";
import { Contained } from "./contained";
import { Footer } from "./footer";
import { SectionPane, type View } from "./section-pane";
import { PageNotices } from "./sections/page/panel";
import { UrlField } from "./url-field";
import { usePainted } from "./use-painted";
import "./app.css";

interface Props {
  checker: Checker;
  catalogue: KnownCrawler[];
  settings: Settings;
  changeSettings(change: Partial<Settings>): void;
}

export function App({ checker, catalogue, settings, changeSettings }: Props): JSX.Element {
  const t = useT();
  const { tab, url, lookup } = checker.state;
  const [view, setView] = useState<View>({ section: "rules" });
  // Trying a crawler from a list must not change the one that the next check starts with.
  const [tried, setTried] = useState<string>();
  const crawler = tried ?? settings.crawler;

  const check = useMemo((): Check | undefined => {
    if (lookup.kind !== "ready" || !url) return undefined;
    const { site, signal, fetched } = lookup;
    const report = reportOf(site, url, crawler);
    if (!report) return undefined;
    return {
      site,
      signal,
      fetched,
      url,
      crawler: report.crawler,
      report,
      tabId: tab?.id,
      incognito: tab?.incognito ?? false,
      isTabUrl: url === tab?.url,
      showLine: (line) => setView({ section: "rules", file: { site, line } }),
      testUrl: (other, otherCrawler) => {
        if (otherCrawler) setTried(otherCrawler);
        checker.test(typedUrl(other, url) ?? url);
      },
    };
  }, [lookup, url, crawler, tab, checker]);
  const painted = usePainted(check?.site) ? check : undefined;

  const chooseCrawler = (name: string): void => {
    setTried(undefined);
    changeSettings({ crawler: name });
  };
  // The card is replaced while it loads, and the keyboard's place would be lost with it.
  const [refreshed, setRefreshed] = useState(false);
  const refresh = (): void => {
    setRefreshed(true);
    checker.refresh();
  };
  return (
    <div class="popup">
      <header class={lookup.kind === "loading" || (check && !painted) ? "starting" : undefined}>
        <h1 class="visually-hidden">{t("manifest.name")}</h1>
        <UrlField url={url} tabUrl={tab?.url} onSubmit={(typed) => checker.test(typed)} />
        <CrawlerSelect crawlers={catalogue} value={check?.crawler ?? crawler} onChange={chooseCrawler} />
      </header>
      <main>
        <div class="summary">
          <div role="status">
            {check ? (
              <VerdictCard check={check} refresh={refresh} takesFocus={refreshed} />
            ) : (
              <StateCard lookup={lookup} retry={refresh} />
            )}
          </div>
          <div class="notices">
            {check && <Caveats check={check} />}
            {painted && (
              <Contained silent>
                <PageNotices check={painted} />
              </Contained>
            )}
          </div>
        </div>
        {(check || lookup.kind === "loading") && (
          <SectionPane check={painted} view={view} setView={setView} />
        )}
      </main>
      <Footer
        check={check}
        url={url}
        crawler={check?.crawler ?? crawler}
        language={settings.language}
        setLanguage={(language) => changeSettings({ language })}
      />
    </div>
  );
}

function reportOf(site: Site, url: string, crawler: string): Report | undefined {
  try {
    return site.report(url, crawler);
  } catch (error) {
    console.error(error);
    return undefined;
  }
}
