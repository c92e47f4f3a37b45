/** "Export everything", and its import. */

import { exportFault, type WatchState, watchView } from "../../../www/engine/core";
import type { Translator } from "../../../www/i18n/translator";
import { exportRecords } from "../../../www/record/export";
import { importRecords, isExport } from "../../../www/record/import";
import { MAX_SITES } from "../../../www/record/watches";
import { download } from "../../../www/ui/download";
import { requestWatchPass } from "../../messaging/requests";
import { records } from "../../storage/records";
import { importSettings, loadSettings } from "../../storage/settings";

const MAX_MEGABYTES = 200;

export interface ImportResult {
  text: string;
  isRefused: boolean;
}

export async function exportEverything(): Promise<void> {
  const settings = await loadSettings();
  const file = await records.read((transaction) => exportRecords(transaction, settings));
  download("robotscope-export.json", `${JSON.stringify(file)}\n`, "application/json");
}

function isState(state: unknown): boolean {
  try {
    watchView(state as WatchState, Date.now());
    return true;
  } catch {
    return false;
  }
}

export async function importEverything(t: Translator, chosen: File): Promise<ImportResult> {
  const refused = (reason: string): ImportResult => ({
    text: t("bulk.refused", { name: chosen.name, reason }),
    isRefused: true,
  });
  if (chosen.size > MAX_MEGABYTES << 20)
    return refused(t("list.error.too-large", { megabytes: MAX_MEGABYTES }));
  const text = await chosen.text();
  const fault = exportFault(text);
  if (fault) return refused(t(`exportFault.${fault.code}`, { ...fault }));
  const file: unknown = JSON.parse(text);
  if (!isExport(file, isState)) return refused(t("exportFault.damaged"));
  const imported = await records.write((transaction) => importRecords(transaction, file));
  if (!imported) return refused(t("watch.tooMany", { limit: MAX_SITES }));
  await Promise.all([importSettings(file.settings), requestWatchPass()]);
  const { sites, drafts, conflicts: count } = imported;
  const sentences = [
    t("watch.imported", { sites, drafts }),
    count > 0 && t("watch.imported.conflicts", { count }),
  ];
  return { text: sentences.filter(Boolean).join(" "), isRefused: false };
}
