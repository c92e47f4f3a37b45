import type { Engine } from "../../engine/engine";
import type { FetchMeaning } from "../../engine/worker/main";
import type { Fetched } from "../../net/fetched";
import { MAX_FILE_BYTES, toText } from "./file-text";
import type { Host } from "./host";

/** What a site said when asked for its robots.txt. */
export interface LiveFile extends FetchMeaning {
  fetched: Fetched;
  /** The file, which is empty where the site has none. Absent unless it was seen. */
  text: string | undefined;
  /** The file is longer than the editor can hold. */
  cut: boolean;
}

/** Reads on past Google's limit, or a download of the draft would lose the rest of the file. */
export async function fetchLiveFile(
  host: Host,
  engine: Engine,
  origin: string,
  signal: AbortSignal,
): Promise<LiveFile> {
  const fetched = await host.fetch(`${origin}/robots.txt`, { limit: MAX_FILE_BYTES + 1, signal });
  const liveFile = { fetched, ...(await engine.meaningOf(fetched.facts)) };
  signal.throwIfAborted();
  if (!liveFile.isSeen) return { ...liveFile, text: undefined, cut: false };
  const body = fetched.body.subarray(0, liveFile.basis.kind === "file" ? MAX_FILE_BYTES : 0);
  return { ...liveFile, text: toText(body), cut: body.length > 0 && body.length < fetched.body.length };
}
