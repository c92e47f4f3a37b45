import { download } from "../../ui/download";
import { toBytes } from "../state/file-text";

export function downloadDraft(draft: string): void {
  download("robots.txt", toBytes(draft), "text/plain");
}
