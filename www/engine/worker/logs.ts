import { isLog, type Log, type LogChoices, LogReader, type LogSummary, type Savings } from "../core";
import { STEP_MS } from "./lists";
import type { OpenFiles } from "./open-files";

/** Each read is a round trip to the browser's own process, so few large ones are quicker. */
const READ_BYTES = 4 * 2 ** 20;

/** Only workers have it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export interface StartedLog {
  id: number;
  /** There is no other file that was in force, or it was not seen. */
  isJudgedByDraft: boolean;
}

interface Reading {
  reader: LogReader;
  waiting: File[];
  bytesRead: number;
}

/** The logs that are being read, and those that are held until they are released. */
export class HeldLogs {
  readonly #readings = new Map<number, Reading>();
  readonly #logs = new Map<number, Log>();
  #lastId = 0;

  start({ live, draft }: OpenFiles, files: File[], choices: LogChoices): StartedLog {
    const inForce = live?.isSeen ? live : draft;
    const reading = { reader: new LogReader(inForce, draft, choices), waiting: [...files], bytesRead: 0 };
    this.#readings.set(++this.#lastId, reading);
    return { id: this.#lastId, isJudgedByDraft: inForce === draft };
  }

  /** The bytes read so far, or the result once all are. */
  step(id: number): number | LogSummary {
    const reading = held(this.#readings, id);
    const deadline = performance.now() + STEP_MS;
    while (performance.now() < deadline) {
      if (reading.reader.step()) continue;
      const file = reading.waiting.shift();
      if (file) {
        const count = (bytes: number): void => {
          reading.bytesRead += bytes;
        };
        reading.reader.open(file.webkitRelativePath || file.name, file.size, puller(file, count));
        continue;
      }
      this.#readings.delete(id);
      const log = reading.reader.finish();
      this.#logs.set(id, log);
      return log.summary();
    }
    return reading.bytesRead;
  }

  held(id: number): Log {
    return held(this.#logs, id);
  }

  savings(id: number, { draft }: OpenFiles): Savings {
    return this.held(id).savings(draft);
  }

  urls(id: number, ...wanted: Parameters<Log["urlsCsv"]>): Blob {
    return new Blob([this.held(id).urlsCsv(...wanted) as Uint8Array<ArrayBuffer>]);
  }

  release(id: number): void {
    this.#readings.get(id)?.reader.free();
    this.#readings.delete(id);
    this.#logs.get(id)?.free();
    this.#logs.delete(id);
  }
}

function held<T>(all: Map<number, T>, id: number): T {
  const found = all.get(id);
  if (!found) throw new Error("The worker no longer holds the log");
  return found;
}

function puller(file: File, count?: (length: number) => void): (start: number, length: number) => Uint8Array {
  let [bytes, from] = [new Uint8Array(), 0];
  return (start, length) => {
    if (start < from || start >= from + bytes.length) {
      bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(start, start + READ_BYTES)));
      from = start;
    }
    const piece = bytes.subarray(start - from, start - from + length);
    count?.(piece.length);
    return piece;
  };
}

/** One that cannot be read is none, so that the list's reader says why. */
export function isLogFile(file: File): boolean {
  return isLog(file.size, puller(file));
}
