/** Functions that run in the page. The browser copies their text, so each must stand alone. */

import type { Field, Resource, ResourceKind } from "../../www/engine/core";

export interface DocumentSignals {
  tags: Field[];
  /** The `href` of the `<base>` element, as written. */
  base: string;
  headCanonicals: string[];
  bodyCanonicals: string[];
}

export function readSignals(from: Document = document): DocumentSignals {
  // Called on the prototype, since a page can shadow any method of `document` with a named element.
  const all = (selector: string): Element[] => [...Document.prototype.querySelectorAll.call(from, selector)];
  const hrefs = (selector: string): string[] => all(selector).map((link) => link.getAttribute("href") ?? "");
  const canonical = 'link[rel~="canonical" i][href]';
  return {
    tags: all("meta[name][content]").map((tag) => ({
      name: tag.getAttribute("name") ?? "",
      value: tag.getAttribute("content") ?? "",
    })),
    base: hrefs("base[href]")[0] ?? "",
    headCanonicals: hrefs(`head ${canonical}`).slice(0, 20),
    bodyCanonicals: hrefs(`body ${canonical}`).slice(0, 20),
  };
}

export interface DocumentLoad {
  url: string;
  /** Differs from `url` after `pushState`. */
  loadedUrl: string;
  status: number | undefined;
  /** Milliseconds since 1970. */
  startedAt: number;
}

export function readDocumentLoad(): DocumentLoad {
  const entry = performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined;
  return {
    url: location.href,
    loadedUrl: entry?.name ?? location.href,
    status: entry?.responseStatus || undefined,
    startedAt: performance.timeOrigin,
  };
}

export interface LoadedResources {
  resources: Resource[];
  /** The page loaded more than the browser recorded, or than `limit`. */
  incomplete: boolean;
}

export function readResources(limit: number): LoadedResources {
  const DEFAULT_TIMING_BUFFER = 250;
  const kinds = new Map<string, ResourceKind>();
  const add = (given: string, kind: ResourceKind): void => {
    const url = given.replace(/#.*/s, "");
    if (/^https?:/.test(url) && !kinds.has(url)) kinds.set(url, kind);
  };
  const elements: [string, ResourceKind][] = [
    ['link[rel~="stylesheet" i]', "style"],
    ['script[src]:not([nomodule], [type="text/plain"])', "script"],
    ["iframe[src]", "frame"],
    ["img", "image"],
  ];
  // The elements tell what a request was for, and outlast the browser's record of requests.
  for (const [selector, kind] of elements) {
    for (const element of document.querySelectorAll<HTMLImageElement & HTMLLinkElement>(selector)) {
      add(element.currentSrc || element.src || element.href || "", kind);
    }
  }
  const kindPatterns: [RegExp, ResourceKind][] = [
    [/^(fetch|xmlhttprequest) /, "api"],
    [/^script |\.m?js$/, "script"],
    [/\.css$/, "style"],
    [/\.(woff2?|[ot]tf|eot)$/, "font"],
    [/^i?frame /, "frame"],
    [/^(img|image|css) |\.(png|jpe?g|gif|webp|avif|svg|ico)$/, "image"],
  ];
  const entries = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
  for (const { name, initiatorType } of entries) {
    const request = `${initiatorType} ${name.replace(/[?#].*/s, "")}`.toLowerCase();
    add(name, kindPatterns.find(([pattern]) => pattern.test(request))?.[1] ?? "other");
  }
  return {
    resources: [...kinds].slice(0, limit).map(([url, kind]) => ({ url, kind })),
    incomplete: entries.length === DEFAULT_TIMING_BUFFER || kinds.size > limit,
  };
}

/** The distinct targets of the page's links. */
export function readLinks(): string[] {
  const links = document.querySelectorAll<HTMLAnchorElement>("a[href], area[href]");
  return [...new Set([...links].map((link) => String(link.href)))].filter((url) => /^https?:/.test(url));
}

export interface LinkMarks {
  count: number;
  crawler: string;
}

/** Marks exactly the links to `blocked`, if that is given, and returns what is marked now. */
export function syncLinkMarks(attribute: string, crawler = "", blocked?: string[]): LinkMarks {
  if (blocked) {
    const targets = new Set(blocked);
    for (const link of document.querySelectorAll<HTMLAnchorElement>(`a, area, [${attribute}]`)) {
      if (targets.has(link.href)) link.setAttribute(attribute, crawler);
      else link.removeAttribute(attribute);
    }
  }
  const marked = document.querySelectorAll(`[${attribute}]`);
  return { count: marked.length, crawler: marked[0]?.getAttribute(attribute) ?? crawler };
}
