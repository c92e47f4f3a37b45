import { withSite } from "../../../../../www/engine/with-site";
import type { Fetched } from "../../../../../www/net/fetched";
import { type History, recordVersion, type Version } from "../../../../storage/history";
import { loadSettings } from "../../../../storage/settings";
import type { Check } from "../../../check";
import { originOf } from "../requests/other-sites";
import { type Task, useTask } from "../use-task";

/** Long enough to outlast a popup that closed by accident. */
const RECENT_MS = 10 * 60_000;

export type Kept = History | "private" | "off";

export function fileOf({ facts, body }: Version): Pick<Fetched, "facts" | "body"> {
  return { facts, body: Uint8Array.fromBase64(body) };
}

/** Records the check, once, and gives the site's history. */
export function useHistory(check: Check): Task<Kept> {
  return useTask<Kept>(check, ["history"], async () => {
    const { fetched, url, crawler } = check;
    if (check.incognito) return "private";
    if (!(await loadSettings()).history) return "off";
    // Parsed anew, since the popup may free `check.site` while the storage is read.
    const { isVersion, hasFile } = withSite(fetched, ({ isVersion, hasFile }) => ({ isVersion, hasFile }));
    const seen = {
      firstSeen: fetched.fetchedAt,
      facts: fetched.facts,
      body: hasFile ? fetched.body.toBase64() : "",
    };
    const isSameAs = (earlier: Version): boolean =>
      withSite(fetched, (now) =>
        withSite(fileOf(earlier), (then) => !then.differences(now, url, crawler).text),
      );
    return recordVersion(originOf(url), isVersion ? seen : undefined, isSameAs);
  });
}

export function isRecentChange(kept: Kept | undefined): boolean {
  const [latest, previous] = typeof kept === "object" ? kept.versions : [];
  return Boolean(latest && previous && Date.now() - latest.firstSeen < RECENT_MS);
}
