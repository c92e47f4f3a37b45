/**
 * A file's bytes as a string that loses nothing. Line ends and a byte order mark stay, and a byte
 * that is not UTF-8 becomes a lone surrogate, U+DC00 plus its value, which no real text holds.
 */

/** Ten times what Google reads. */
export const MAX_FILE_BYTES = 5_000_000;
export const MAX_FILE_MEGABYTES = MAX_FILE_BYTES / 1e6;

export const STRAY_BYTE = /[\udc80-\udcff]/u;
const STRAY_BASE = 0xdc00;
const BYTE_ORDER_MARK = "\ufeff";

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

export function toText(bytes: Uint8Array): string {
  const whole = decoder.decode(bytes);
  if (!whole.includes("\ufffd")) return whole;
  const pieces: string[] = [];
  let start = 0;
  for (let at = 0; at < bytes.length; ) {
    const length = characterLength(bytes, at);
    if (length === 0) {
      if (start < at) pieces.push(decoder.decode(bytes.subarray(start, at)));
      pieces.push(String.fromCharCode(STRAY_BASE + (bytes[at] ?? 0)));
      start = at + 1;
    }
    at += length || 1;
  }
  return pieces.join("") + decoder.decode(bytes.subarray(start));
}

/** The length in bytes of the UTF-8 character that starts at `at`, or 0 if none does. */
function characterLength(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] ?? 0;
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  // These four leads would otherwise allow long forms, surrogates, or more than Unicode has.
  let low = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
  let high = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
  for (let next = at + 1; next < at + length; next++) {
    const byte = bytes[next] ?? 0;
    if (byte < low || byte > high) return 0;
    [low, high] = [0x80, 0xbf];
  }
  return length;
}

export function toBytes(text: string): Uint8Array<ArrayBuffer> {
  if (text.isWellFormed()) return encoder.encode(text);
  const bytes = new Uint8Array(text.length * 3);
  let size = 0;
  for (const [index, piece] of text.split(new RegExp(`(${STRAY_BYTE.source})`, "u")).entries()) {
    if (index % 2 === 1) bytes[size++] = piece.charCodeAt(0) - STRAY_BASE;
    else if (piece) size += encoder.encodeInto(piece, bytes.subarray(size)).written;
  }
  return bytes.slice(0, size);
}

export const LINE_END_NAMES = { "\n": "LF", "\r\n": "CRLF", "\r": "CR" } as const;

/** A file as an editor shows it, and what it takes to write it back the way it was. */
export interface FileLayout {
  exact: string;
  /** Without a byte order mark, and with `\n` for every line end. */
  plain: string;
  byteOrderMark: boolean;
  /** The first in the file. */
  lineEnd: keyof typeof LINE_END_NAMES;
  mixedLineEnds: boolean;
}

export function layoutOf(exact: string): FileLayout {
  const byteOrderMark = exact.startsWith(BYTE_ORDER_MARK);
  const lineEnds = new Set(exact.match(/\r\n?|\n/g) as FileLayout["lineEnd"][] | null);
  const [lineEnd = "\n"] = lineEnds;
  const plain = exact.slice(byteOrderMark ? 1 : 0).replace(/\r\n?/g, "\n");
  return { exact, plain, byteOrderMark, lineEnd, mixedLineEnds: lineEnds.size > 1 };
}

/** The file that `plain` stands for. Only an edit evens out mixed line ends. */
export function inLayout(plain: string, layout: FileLayout): string {
  if (plain === layout.plain) return layout.exact;
  const lines = layout.lineEnd === "\n" ? plain : plain.replaceAll("\n", layout.lineEnd);
  return layout.byteOrderMark ? BYTE_ORDER_MARK + lines : lines;
}
