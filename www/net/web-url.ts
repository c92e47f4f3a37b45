/** An http or https URL without credentials or fragment. Anything else gives `undefined`. */
export function webUrl(text: string, base?: string): URL | undefined {
  const url = URL.parse(text, base);
  if (url?.protocol !== "http:" && url?.protocol !== "https:") return undefined;
  url.username = "";
  url.password = "";
  url.hash = "";
  return url;
}

export function robotsUrlOf(url: string): string {
  return `${new URL(url).origin}/robots.txt`;
}

/** A colon that a port follows belongs to a host, as in `localhost:3000`. */
const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i;
const HOST_FIRST = /^(?:localhost(?:[/?#]|$)|[^/?#]*[.:])/i;
const LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[::1\])(?:[:/?#]|$)/i;
const AUTHORITY = /^https?:\/*[^/?#]*/i;

/**
 * What someone means by a full URL, one without a scheme, or a path on the site of `current`.
 * Path and query stay as typed, since the core does the escaping and tells where that matters.
 */
export function typedUrl(typed: string, current?: string): string | undefined {
  const full = withOrigin(typed.trim(), current === undefined ? undefined : webUrl(current));
  const url = webUrl(full);
  if (!url) return undefined;
  if (full.includes("\\")) return url.href;
  const rest = full.replace(AUTHORITY, "").replace(/#.*/s, "");
  return url.origin + (rest.startsWith("/") ? rest : `/${rest}`);
}

function withOrigin(text: string, current: URL | undefined): string {
  if (text === "" || SCHEME.test(text)) return text;
  const bare = text.replace(/^\/\//, "");
  if (HOST_FIRST.test(bare)) {
    const staysOnSite = current && URL.parse(`${current.protocol}//${bare}`)?.host === current.host;
    const likely = LOOPBACK.test(bare) ? "http:" : "https:";
    return `${staysOnSite ? current.protocol : likely}//${bare}`;
  }
  if (!current) return "";
  if (text.startsWith("?")) return current.origin + current.pathname + text;
  return current.origin + (text.startsWith("/") ? text : `/${text}`);
}
