import CRC32 from "crc-32";
import type { Outcome } from "../../engine/core";
import type { Engine } from "../../engine/engine";
import type { Fetched } from "../../engine/fetched";
import { robotsUrlOf } from "../../net/web-url";
import { confirmSite, type Sighting, sightingOf } from "../../record/sites";
import { MAX_FILE_BYTES, toText } from "./file-text";
import type { Host } from "./host";

/** A host that has gone away must not hold up the site that it once redirected to. */
const CONFIRM_DEADLINE_MS = 3_000;

/** What a site said when asked for a robots.txt. */
export interface LiveFile {
  fetched: Fetched;
  outcome: Outcome;
  /** Those that the file governs. The last is where the site lives. */
  origins: string[];
  /** The file, which is empty where the site has none. Absent unless it was seen. */
  text: string | undefined;
  /** Of the text without its comments, which may hold the time of day. */
  checksum?: number;
  /** The file is longer than the editor can hold. */
  cut: boolean;
}

export type FileReader = Pick<Engine, "governedOrigins" | "outcomeOf">;

/** What it takes to fetch a file. */
export interface Fetching {
  host: Host;
  engine: FileReader;
  signal: AbortSignal;
}

export async function readLiveFile(engine: FileReader, fetched: Fetched): Promise<LiveFile> {
  const origins = await engine.governedOrigins(fetched.url, fetched.facts);
  const liveFile = { fetched, origins, outcome: await engine.outcomeOf(fetched.facts, fetched.body) };
  if (!liveFile.outcome.isSeen) return { ...liveFile, text: undefined, cut: false };
  const body = fetched.body.subarray(0, liveFile.outcome.basis.kind === "file" ? MAX_FILE_BYTES : 0);
  const text = toText(body);
  const checksum = CRC32.str(text.replace(/#.*|\s+/g, ""));
  return { ...liveFile, text, checksum, cut: body.length > 0 && body.length < fetched.body.length };
}

/** Reads on past Google's limit, or a download of the draft would lose the rest of the file. */
export async function fetchLiveFile(
  { host, engine, signal }: Fetching,
  url: string,
  deadlineMs?: number,
): Promise<LiveFile> {
  const file = await readLiveFile(
    engine,
    await host.fetch(url, { limit: MAX_FILE_BYTES + 1, signal, deadlineMs }),
  );
  signal.throwIfAborted();
  return file;
}

/** A file at another path is not the one that crawlers get, so it shows nothing of its site. */
export function sightingIn({ fetched: { url }, origins, outcome }: LiveFile): Sighting {
  return sightingOf(new URL(url).origin, origins, outcome.isSeen && url === robotsUrlOf(url));
}

/** Tells the records what the file shows of its site. */
export async function noteLiveFile(fetching: Fetching, file: LiveFile): Promise<void> {
  const look = async (origin: string): Promise<Sighting> =>
    sightingIn(await fetchLiveFile(fetching, robotsUrlOf(origin), CONFIRM_DEADLINE_MS));
  // The file is of use without the records, and reading or saving them reports the fault.
  await confirmSite(fetching.host.records, sightingIn(file), look).catch(() => undefined);
  fetching.signal.throwIfAborted();
}
