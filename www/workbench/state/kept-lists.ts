/** Keeps lists for as long as their browser tab is open, so that a reload or Back does not drop them. */

import type { ListChoice } from "../../engine/core";
import { fieldsOf, isListOf, isNumber, isString } from "../../record/fields";

const PREFIX = "robotscope.list.v1:";
/** Session storage takes about 5 MB, and no larger list packs into that. */
const MAX_BYTES = 40_000_000;
const PIECE_BYTES = 128_000;

/** These stay as they are when another list is loaded. */
export interface ListOptions {
  /** In addition to the crawler that is chosen above the editor. */
  crawlers: string[];
  ignoreHosts: boolean;
  /** The host that the user says the draft is for. It counts in lists that have it. */
  chosenOrigin?: string;
}

type FileIdentity = Pick<File, "name" | "size" | "lastModified">;

/** All but its bytes, which may not fit. */
export interface KeptList extends FileIdentity {
  choice: ListChoice;
  options: ListOptions;
}

export function keptListIn(value: unknown): KeptList | undefined {
  const { name, size, lastModified, choice, options } = fieldsOf(value);
  if (!isString(name) || !isNumber(size) || !isNumber(lastModified)) return undefined;
  const [{ part, column }, { crawlers, ignoreHosts, chosenOrigin }] = [fieldsOf(choice), fieldsOf(options)];
  const text = (field: unknown): string | undefined => (isString(field) ? field : undefined);
  return {
    ...{ name, size, lastModified },
    choice: { part: text(part), column: text(column) },
    options: {
      crawlers: isListOf(crawlers, isString) ? crawlers : [],
      ignoreHosts: ignoreHosts === true,
      chosenOrigin: text(chosenOrigin),
    },
  };
}

function keyOf({ name, size, lastModified }: FileIdentity): string {
  return `${PREFIX}${size}:${lastModified}:${name}`;
}

/** A file's own stream has pieces of megabytes, and packing one stalls the page. */
function inPieces(file: File): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    async pull(controller) {
      if (at >= file.size) return controller.close();
      const piece = file.slice(at, at + PIECE_BYTES);
      at += PIECE_BYTES;
      controller.enqueue(await piece.arrayBuffer());
    },
  });
}

/** It rejects if the list does not fit, even in place of the tab's other lists. */
export async function keepList(file: File): Promise<void> {
  const key = keyOf(file);
  if (file.size > MAX_BYTES || key in sessionStorage) return;
  const packing = new Response(inPieces(file).pipeThrough(new CompressionStream("deflate")));
  const text = (await packing.bytes()).toBase64();
  try {
    sessionStorage.setItem(key, text);
  } catch {
    keepAlone(key, text);
  }
}

/** The other lists give way, unless that is not enough either. */
function keepAlone(key: string, text: string): void {
  const others = Object.entries<string>(sessionStorage).filter(([it]) => it.startsWith(PREFIX));
  for (const [other] of others) sessionStorage.removeItem(other);
  try {
    sessionStorage.setItem(key, text);
  } catch (error) {
    for (const entry of others) sessionStorage.setItem(...entry);
    throw error;
  }
}

export async function keptFile(list: FileIdentity): Promise<File | undefined> {
  const text = sessionStorage.getItem(keyOf(list));
  if (text === null) return undefined;
  const unpacking = new Blob([Uint8Array.fromBase64(text)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"));
  return new File([await new Response(unpacking).blob()], list.name, { lastModified: list.lastModified });
}

export function discardList(list: FileIdentity): void {
  sessionStorage.removeItem(keyOf(list));
}
