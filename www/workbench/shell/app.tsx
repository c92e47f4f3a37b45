import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useEngine } from "../../engine/use-engine";
import { useT } from "../../i18n/context";
import { typedUrl } from "../../net/web-url";
import { keepStrayDrops } from "../../ui/drop-zone";
import { Message } from "../../ui/message";
import type { Host } from "../state/host";
import { hasFile, type OpenedProject, openLink, openRoute } from "../state/opening";
import {
  plainAddress,
  type Route,
  rememberedRoute,
  requestedRoute,
  routeTo,
  routeToPage,
} from "../state/route";
import { isShareLink } from "../state/share-link";
import { Header } from "./header";
import { StartPage } from "./start/start-page";
import { Workspace } from "./workspace";
import "./layout.css";
import "./controls.css";

interface AppProps {
  host: Host;
  /** Unless the address names one. */
  usualCrawler: string;
  /** The host's own controls, at the end of the header. */
  extras?: ComponentChildren;
}

export function App({ host, usualCrawler, extras }: AppProps): JSX.Element {
  const t = useT();
  const { engine, generation, crashed, restart } = useEngine();
  const [opened, setOpened] = useState<OpenedProject>();
  const opening = useRef<AbortController>();
  const atRisk = useRef(false);
  const mayLeave = (): boolean => !atRisk.current || confirm(t("drafts.confirmLeave"));

  const open = async (load: (signal: AbortSignal) => Promise<OpenedProject> | undefined): Promise<void> => {
    opening.current?.abort();
    opening.current = new AbortController();
    const { signal } = opening.current;
    atRisk.current = false;
    setOpened(undefined);
    try {
      const loaded = await load(signal);
      if (!signal.aborted) setOpened(loaded);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  };
  const show = (route: Route, wantsLive: boolean): Promise<void> =>
    open((signal) => engine && openRoute(host, engine, { route, wantsLive, signal }));
  const follow = (): void => {
    const remembered = rememberedRoute();
    if (isShareLink(location.hash)) open(() => openLink(location.hash, usualCrawler));
    else show(remembered ?? requestedRoute(usualCrawler), !remembered);
  };
  const go = (route: Route, wantsLive = false): void => {
    if (!mayLeave()) return;
    history.pushState(route, "", plainAddress());
    show(route, wantsLive);
  };
  const crawler = (): string => rememberedRoute()?.crawler ?? usualCrawler;
  const goToAddress = (typed: string): boolean => {
    const url = typedUrl(typed);
    if (isShareLink(typed)) {
      if (mayLeave()) location.hash = typed.slice(typed.indexOf("#"));
    } else if (url) go(routeToPage(url, crawler()), true);
    return isShareLink(typed) || url !== undefined;
  };
  const begin = (next: OpenedProject): void => {
    history.pushState(next.route, "", plainAddress());
    setOpened(next);
  };

  useEffect(() => {
    // Work that is open stays so when the engine restarts.
    if (engine && !opened) follow();
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [engine]);

  useEffect(keepStrayDrops, []);

  const header = (actions?: ComponentChildren): JSX.Element => (
    <Header
      origin={opened?.project.origin}
      onAddress={goToAddress}
      onHome={() => go(routeTo(undefined, crawler()))}
    >
      {actions}
      {extras}
    </Header>
  );
  const crash = crashed && (
    <Message tone="error" action={{ label: t("workbench.restart"), run: restart }}>
      {t(engine ? "workbench.crashed" : "workbench.notStarted")}
    </Message>
  );
  if (engine && opened && hasFile(opened)) {
    return (
      <Workspace key={opened.slot.id} {...{ host, engine, generation, opened, atRisk, header, crash }} />
    );
  }
  return (
    <div class="app">
      {header()}
      {opened ? (
        <StartPage
          {...{ host, opened, crash }}
          onBegin={begin}
          onAddress={goToAddress}
          onDraft={(id) => go(routeTo(id, crawler()))}
        />
      ) : (
        <main>
          {crash || (
            <p class="waiting" role="status">
              {t("workbench.loading")}
            </p>
          )}
        </main>
      )}
    </div>
  );
}
