import type { Translator } from "../../i18n/translator";
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from "./file-text";

/** The bytes of a file that the user chose, or a message that says why it was not read. */
export async function readChosenFile(t: Translator, file: File): Promise<Uint8Array | string> {
  if (file.size > MAX_FILE_BYTES) return t("workbench.file.tooLarge", { limit: MAX_FILE_MEGABYTES });
  return file.bytes().catch(() => t("workbench.file.unreadable", { name: file.name }));
}

/** Refuses other file types, so that a URL list dropped on the editor does not replace the draft. */
export async function readRobotsFile(t: Translator, file: File): Promise<Uint8Array | string> {
  if (/\.(csv|tsv|xlsx?|xml|zip|gz|pdf|docx?|rtf|png|jpe?g)$/i.test(file.name)) {
    return t("workbench.file.notRobots", { name: file.name });
  }
  return readChosenFile(t, file);
}
