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
const HOST_AND_PORT = /^(?:localhost|\d+(?:\.\d+){3}|\[.*|.*:\d+)$/i;
/** Its last label is captured. */
const DOMAIN = /^(?:[\p{L}\p{M}\p{N}_@-]+\.)+(\p{L}[\p{L}\p{M}\p{N}-]+)\.?$/u;
/** None is a top-level domain. `pl`, `md`, `py` and `sh` are countries, so they stay hosts. */
const FILE_ENDINGS = new Set(
  `html htm shtml xhtml php php3 php4 php5 php7 phtml asp aspx ashx asmx axd jsp jspx jsf cfm cgi action
  xml xsl rss atom json jsonld txt csv tsv yaml yml ini conf log sql bak env ics vcf webmanifest
  js mjs css wasm woff woff2 ttf otf eot swf png jpg jpeg gif svg webp avif ico bmp tif tiff heic
  pdf doc docx xls xlsx ppt pptx odt ods odp rtf epub mp3 mp4 m4a m4v m3u8 webm ogg wav avi mkv mpg wmv flv
  gz tgz bz2 xz tar rar exe msi dmg apk iso`.split(/\s+/),
);
/** Top-level domains that are far more often files. With a slash after it, such a name is a host. */
const LIKELY_FILE = /^[^/?#]*\.(?:zip|mov)(?:[?#]|$)/i;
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

/** The site that someone means by a line where a robots.txt could stand too. */
export function pastedUrl(pasted: string): string | undefined {
  const text = pasted.trim();
  // `Crawl-delay:10` has the form of a host and a port.
  const isLineOfFile = /\s/.test(text) || (/^[a-z-]+:\d+$/i.test(text) && !LOOPBACK.test(text));
  return isLineOfFile ? undefined : typedUrl(text);
}

/** Tells `shop.test/a` from `page.html` and `v1.2/docs`. */
function startsWithHost(text: string): boolean {
  const first = text.replace(/[/\\?#].*/s, "");
  if (HOST_AND_PORT.test(first)) return true;
  const ending = DOMAIN.exec(first)?.[1]?.toLowerCase();
  return ending !== undefined && !FILE_ENDINGS.has(ending);
}

function withOrigin(text: string, current: URL | undefined): string {
  if (text === "" || SCHEME.test(text)) return text;
  const bare = text.replace(/^\/\//, "");
  const staysOnSite = current && URL.parse(`${current.protocol}//${bare}`)?.host === current.host;
  if (startsWithHost(bare) && (staysOnSite || !current || !LIKELY_FILE.test(text))) {
    const likely = LOOPBACK.test(bare) ? "http:" : "https:";
    return `${staysOnSite ? current.protocol : likely}//${bare}`;
  }
  if (!current) return "";
  if (text.startsWith("?")) return current.origin + current.pathname + text;
  return current.origin + (text.startsWith("/") ? text : `/${text.replace(/^(?:\.\.?\/)+/, "")}`);
}

/** Whether the browser keeps a page that is on https from requesting it. */
export function isMixedContent(url: string): boolean {
  const { protocol, hostname } = new URL(url);
  const isLoopback = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(hostname);
  return location.protocol === "https:" && protocol === "http:" && !isLoopback;
}
