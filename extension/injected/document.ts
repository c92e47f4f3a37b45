import type { Markup, MetaTag } from "../../www/engine/core";
import type { WatchedWorld } from "./tag-watch";

export interface DocumentLoad {
  url: string;
  /** Differs from `url` after `pushState`. */
  loadedUrl: string;
  /** The tag watcher has seen it at more than one URL. */
  hasMoved: boolean;
  status: number | undefined;
  /** Its response arrived between these, in milliseconds since 1970. */
  earliest: number;
  latest: number;
}

export function readDocumentLoad(): DocumentLoad {
  const entry = performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined;
  return {
    url: location.href,
    loadedUrl: entry?.name ?? location.href,
    hasMoved: ((globalThis as WatchedWorld).tagWatch?.views().length ?? 0) > 1,
    status: entry?.responseStatus || undefined,
    earliest: performance.timeOrigin,
    latest: performance.timeOrigin + (entry?.domInteractive || performance.now()),
  };
}

/**
 * The document's HTML as served, or that of the tags which are the current URL's own. What was served
 * comes from the browser's cache, or else from the tag watcher. Nothing is requested.
 */
export async function readHtml(source: "own" | "served", limit: number): Promise<string | undefined> {
  const entry = performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined;
  const servedSize = entry?.decodedBodySize ?? 0;
  const cachedHtml = async (): Promise<string | undefined> => {
    // A service worker could answer in the cache's place, or go to the server.
    if (!entry || navigator.serviceWorker?.controller || !/html/.test(document.contentType)) return undefined;
    const body = await fetch(entry.name, { cache: "only-if-cached", mode: "same-origin", redirect: "error" })
      .then((response) => response.arrayBuffer())
      .catch(() => undefined);
    // The cache may hold another visit's copy.
    if (body?.byteLength !== servedSize) return undefined;
    return new TextDecoder(document.characterSet).decode(body.slice(0, limit));
  };
  // The watcher does not know how far into the page a tag stood, which matters past the limit.
  const watch = servedSize > limit ? undefined : (globalThis as WatchedWorld).tagWatch;
  return source === "own" ? watch?.own() : ((await cachedHtml()) ?? watch?.served());
}

/** The tags of the document as it is now. Written out as HTML, what scripts put in the head would move. */
export function readRendered(limit: number): Markup {
  const entry = performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined;
  /** Roughly how many bytes come before each tag. */
  const measure = (): Map<Node, number> => {
    const found = new Map<Node, number>();
    const encoder = new TextEncoder();
    const walker = document.createTreeWalker(document);
    let offset = 0;
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node instanceof HTMLMetaElement || node instanceof HTMLLinkElement) found.set(node, offset);
      const parts =
        node instanceof Element ? [...node.attributes].map((it) => `${it.name}="${it.value}"`) : [];
      const text = node instanceof Element ? `<${node.tagName} ${parts.join(" ")}>` : node.nodeValue;
      offset += encoder.encode(text ?? "").length;
    }
    return found;
  };
  const offsets = (entry?.decodedBodySize ?? 0) > limit ? measure() : undefined;
  // Called on the prototype, since a page can shadow any method of `document` with a named element.
  const all = (selector: string, within = document): Element[] => [
    ...Document.prototype.querySelectorAll.call(within, selector),
  ];
  const canonicals = (part: string): Element[] => all(`${part} link[rel~="canonical" i][href]`).slice(0, 20);
  const tagsOf = (within: Document): MetaTag[] =>
    all("meta[name][content]", within).map((tag) => ({
      name: tag.getAttribute("name") ?? "",
      content: tag.getAttribute("content") ?? "",
      offset: offsets?.get(tag) ?? 0,
    }));
  const unscripted = all("noscript").flatMap(({ textContent }) =>
    /<meta/i.test(textContent) ? textContent : [],
  );
  const textOf = (selector: string): string => all(selector)[0]?.textContent.trim().slice(0, 200) ?? "";
  return {
    title: textOf("title"),
    heading: textOf("h1"),
    tags: tagsOf(document),
    // The parsed document runs no script and loads nothing.
    noscriptTags: tagsOf(new DOMParser().parseFromString(unscripted.join(""), "text/html")),
    refreshes: all('meta[http-equiv="refresh" i]').map((tag) => tag.getAttribute("content") ?? ""),
    base: all("base[href]")[0]?.getAttribute("href") ?? "",
    canonicals: [...canonicals("head"), ...canonicals("body")].map((link) => ({
      href: link.getAttribute("href") ?? "",
      inHead: link.closest("head") !== null,
      attributes: link.getAttributeNames(),
      offset: offsets?.get(link) ?? 0,
    })),
  };
}
