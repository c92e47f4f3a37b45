const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d)/i;

/** An http or https address as people type it. Without a scheme, it is https. */
export function parseAddress(typed: string): URL | undefined {
  const text = typed.trim();
  if (/^[^/]*\s/.test(text) || /^\/(?!\/)/.test(text)) return undefined;
  const url = URL.parse(SCHEME.test(text) ? text : `https://${text}`);
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

/** Why the file of `origin` has no say over a typed URL or path, if it has none. */
export function faultOf(typed: string, origin: string | undefined): "not-a-url" | "other-site" | undefined {
  if (/^\/(?!\/)/.test(typed)) return undefined;
  const url = parseAddress(typed);
  if (!url) return "not-a-url";
  const hasScheme = SCHEME.test(typed);
  if (origin && (hasScheme ? url.origin === origin : url.host === new URL(origin).host)) return undefined;
  // `shop/boots` is a path that lacks its slash, not the host `shop`.
  if (!hasScheme && !url.hostname.includes(".")) return "not-a-url";
  return origin ? "other-site" : undefined;
}

/** An origin as a title shows it. */
export function siteName(origin: string): string {
  return origin.replace(/^https:\/\//, "");
}
