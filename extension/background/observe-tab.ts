/** Gathers the facts of the page in a tab, for the popup and the badge alike. */

import { loadCore, type Markup, readMarkup } from "../../www/engine/core";
import { PAGE_READ_LIMIT } from "../../www/engine/fetched";
import { webUrl } from "../../www/net/web-url";
import { type DocumentLoad, readDocumentLoad, readHtml, readRendered } from "../injected/document";
import { type LoadedResources, MAX_RESOURCES, readResources } from "../injected/resources";
import { runInTab } from "../injected/run-in-tab";
import type { KnownPage } from "../page/known-page";
import { navigationsOf } from "./navigations";
import { hopsTo, type Navigations, type PageResponse } from "./page-loads";

/** The page's clock and the browser's are rounded differently. */
const CLOCK_SLACK_MS = 50;
const NO_CONTENT = [204, 205];

const isAt = (url: string, other: string): boolean => webUrl(other)?.href === url;

export async function observeTab(tabId: number, url: string): Promise<KnownPage> {
  const [anyLoad, shown, served] = await Promise.all([
    runInTab(tabId, readDocumentLoad),
    runInTab(tabId, readRendered, PAGE_READ_LIMIT),
    markupOf(tabId, "served"),
  ]);
  const navigations = await navigationsOf(tabId);
  const load = anyLoad && isAt(url, anyLoad.url) ? anyLoad : undefined;
  const ownLoad = load && isAt(url, load.loadedUrl) ? load : undefined;
  const moved = load !== undefined && hasMoved(load, navigations);
  const [written, loaded] = await Promise.all([
    moved ? markupOf(tabId, "own") : undefined,
    load && runInTab(tabId, readResources, MAX_RESOURCES, moved),
  ]);
  // Back at the URL that it was loaded from, the watcher still has that URL's tags.
  const restored = ownLoad &&
    written && { ...written, title: shown?.title ?? "", heading: shown?.heading ?? "" };
  const [latest] = navigations.responses;
  // Where no script runs, as in a PDF or the browser's error page, there is only the latest attempt
  // to go by. The same holds after a 204, for which the browser keeps the earlier document.
  const response =
    !anyLoad || (latest?.url === url && NO_CONTENT.includes(latest.status ?? 0))
      ? [latest].find((it) => it && endedAt(url, it))
      : navigations.responses.find((it) => ownLoad && it.url === url && brought(it, ownLoad));
  return {
    facts: {
      url,
      isOpen: true,
      isRouted: moved && !restored,
      status: response?.status ?? ownLoad?.status,
      headers: response?.headers,
      headersJoined: location.protocol === "moz-extension:",
      rendered: restored ?? (load && shown),
      written,
      served: ownLoad && served,
    },
    redirects: response ? hopsTo(navigations, response) : [],
    resources: loaded?.resources ?? [],
    loadedAt: load?.earliest ?? navigations.documents[0]?.shownAt,
  };
}

async function markupOf(tabId: number, source: "own" | "served"): Promise<Markup | undefined> {
  const [html] = await Promise.all([runInTab(tabId, readHtml, source, PAGE_READ_LIMIT), loadCore()]);
  return html === undefined ? undefined : readMarkup(html);
}

/** What the tab's page loaded for the URL that it shows now. `null` if it cannot be read. */
export async function observeResources(tabId: number): Promise<LoadedResources | null> {
  const load = await runInTab(tabId, readDocumentLoad);
  if (!load) return null;
  const moved = hasMoved(load, await navigationsOf(tabId));
  return (await runInTab(tabId, readResources, MAX_RESOURCES, moved)) ?? null;
}

/** Whether the document has shown more than one URL, even if it is back at the first. */
function hasMoved(load: DocumentLoad, { documents }: Navigations): boolean {
  const loadedUrl = webUrl(load.loadedUrl)?.href ?? "";
  return (
    load.hasMoved ||
    !isAt(loadedUrl, load.url) ||
    documents.some(({ url, movedAt = 0 }) => url === loadedUrl && movedAt > load.earliest)
  );
}

/** After a loop, the tab may show any of its URLs. */
function endedAt(url: string, attempt: PageResponse): boolean {
  return attempt.url === url || (!attempt.status && attempt.redirects.some((hop) => hop.url === url));
}

/** After Back, or a service worker's answer, the latest response for a URL is another document's. */
function brought({ status, receivedAt }: PageResponse, { earliest, latest }: DocumentLoad): boolean {
  return (
    status !== undefined && receivedAt > earliest - CLOCK_SLACK_MS && receivedAt < latest + CLOCK_SLACK_MS
  );
}
