import { typedUrl, webUrl } from "./web-url";

export function isOrigin(text: string): boolean {
  return webUrl(text)?.origin === text;
}

export type Target = { url: string; fault?: never } | { url?: never; fault: "not-a-url" | "other-site" };

/** A typed URL or path as the core takes it, or why the file of `origin` has no say over it. */
export function targetOf(typed: string, origin: string | undefined): Target {
  if (/^\/(?!\/)/.test(typed)) return { url: typed };
  const url = typedUrl(typed, origin);
  if (!url) return { fault: "not-a-url" };
  return origin && new URL(url).origin !== origin ? { fault: "other-site" } : { url };
}

/** An origin as a title shows it. */
export function siteName(origin: string): string {
  return origin.replace(/^https:\/\//, "");
}
