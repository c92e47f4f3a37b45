import type { Translator } from "../../i18n/translator";
import { adviceLines, basisText, fetchSummary } from "../../i18n/verdict-text";
import { isMixedContent } from "../../net/web-url";
import type { Host } from "./host";
import type { LiveFile } from "./live-file";

/** What sets the site's answer apart from a plain file, and what to do next. Empty if nothing does. */
export function liveFileRemarks(t: Translator, host: Host, { outcome, fetched }: LiveFile): string {
  if (outcome.isSeen) return adviceLines(t, outcome).join(" ");
  if (host.kind === "site" && fetched.facts.failure === "permission") {
    return t(isMixedContent(fetched.url) ? "compare.mixedContent" : "compare.cors");
  }
  const reason = [basisText(t, outcome.basis), ...fetchSummary(t, fetched, outcome.basis)].join(" · ");
  return [t("compare.failed", { reason }), ...adviceLines(t, outcome)].join(" ");
}
