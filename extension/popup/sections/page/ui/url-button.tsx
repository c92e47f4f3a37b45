import type { JSX } from "preact";
import type { CheckProps } from "../../../check";
import { originOf } from "../requests/other-sites";

/** Checks that URL in the popup. The checked site's own origin is left out. */
export function UrlButton({ check, url }: CheckProps & { url: string }): JSX.Element {
  const own = originOf(check.url);
  return (
    <button type="button" class="link-button page-url" title={url} onClick={() => check.testUrl(url)}>
      {url.startsWith(`${own}/`) ? url.slice(own.length) : url}
    </button>
  );
}
