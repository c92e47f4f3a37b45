import { dateAndTime } from "../../i18n/date";
import type { Translator } from "../../i18n/translator";
import { basisText, caveatText, fetchSummary } from "../../i18n/verdict-text";
import type { Host } from "./host";
import type { LiveFile } from "./live-file";
import type { Project } from "./project";

/** Why the fetch of the live file gave no rules to compare with. */
export function liveFileFault(t: Translator, host: Host, liveFile: LiveFile, crawler: string): string {
  const { basis, fetched } = liveFile;
  if (host.kind === "site" && fetched.facts.failure === "permission") return t("compare.cors");
  if (liveFile.refusedIdentity) {
    const refusal = t("compare.failed", { reason: fetchSummary(t, fetched, basis).join(" · ") });
    return `${refusal} ${caveatText(t, "bot-filter", crawler)}`;
  }
  const reason = [basisText(t, basis), ...fetchSummary(t, fetched, basis)].join(" · ");
  return t(basis.kind === "server-error" ? "compare.unavailable" : "compare.failed", { reason });
}

/** What the draft is compared with, if anything. */
export function comparedWith(
  t: Translator,
  { base, shared }: Pick<Project, "base" | "shared">,
  liveFile: LiveFile | undefined,
): string {
  if (base?.name) return t("compare.with.file", { name: base.name });
  if (base) return t(shared ? "compare.with.shared" : "compare.with.pasted");
  if (liveFile?.text === undefined) return "";
  const { basis, fetched } = liveFile;
  const facts = [...fetchSummary(t, fetched, basis), dateAndTime(t, fetched.fetchedAt)];
  return [basis.kind === "file" ? t("compare.with.live") : basisText(t, basis), ...facts].join(" · ");
}
