import { typedUrl, webUrl } from "./web-url";

export function isOrigin(text: string): boolean {
  return webUrl(text)?.origin === text;
}

export type Target = { url: string; fault?: never } | { url?: never; fault: "not-a-url" | "other-site" };

/** As in an expectations file, a `#` starts a comment at the start or after white space. */
export function withoutComment(line: string): string {
  return line.replace(/(?:^|\s)#.*/s, "").trim();
}

/**
 * A typed URL or path as the core takes it, or why the file that governs `origins` has no say over it.
 * Without any origins, the file's site is not known.
 */
export function targetOf(line: string, origins: string[]): Target {
  const typed = withoutComment(line);
  if (/^\/(?!\/)/.test(typed)) return { url: typed };
  const anywhere = typedUrl(typed, origins.at(-1));
  if (!anywhere) return { fault: "not-a-url" };
  if (origins.length === 0) return { url: anywhere };
  // A host typed without a scheme gets the scheme of the origin that it matches.
  const readings = origins.map((origin) => typedUrl(typed, origin));
  const url = readings.findLast((reading) => reading && origins.includes(new URL(reading).origin));
  return url ? { url } : { fault: "other-site" };
}

/** An origin as a title shows it. */
export function siteName(origin: string): string {
  return origin.replace(/^https:\/\//, "");
}

/** Leaves out the own origins, or a narrow column would show only that and cut off the path. */
export function withoutOrigin(url: string, origins: string[]): string {
  return url.slice(origins.find((origin) => url.startsWith(`${origin}/`))?.length);
}
