import { readUpTo } from "../../engine/fetched";
import { fieldsOf } from "../../record/fields";
import { projectOfVersion1 } from "../../record/migrations";
import { isProject, type Project } from "../../record/project";
import { MAX_FILE_BYTES } from "./file-text";
import { MAX_EXPECTATIONS } from "./project";

/** A link packs `{ work, testUrl, crawler }`, where `work` is the project in the form of that version. */
const VERSION = 2;
const FRAGMENT = /#share=(\d+)\.(.*)$/s;

/** Firefox opens no URL past 1 MiB. */
const MAX_LINK_LENGTH = 1_000_000;
const MAX_UNPACKED_BYTES = 12_000_000;
/** The key URLs of several origins, and of both sides, add up. */
const MAX_KEY_URLS = 4 * MAX_EXPECTATIONS;

export interface SharedProject {
  project: Project;
  testUrl: string;
  crawler: string;
}

export type LinkFault = "damaged" | "newer" | "too-large";

export function isShareLink(link: string): boolean {
  return link.includes("#share=");
}

/** The fragment of a link that holds all this. A browser sends no fragment to any server. */
export async function packLink({ project, testUrl, crawler }: SharedProject): Promise<string | undefined> {
  const json = new Blob([JSON.stringify({ work: project, testUrl, crawler })]);
  if (json.size > MAX_UNPACKED_BYTES || !isWithinLimits(project)) return undefined;
  // Unlike raw deflate, this has a checksum, so a link that was mangled in a chat is never misread.
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).bytes();
  const fragment = `#share=${VERSION}.${packed.toBase64({ alphabet: "base64url", omitPadding: true })}`;
  return fragment.length > MAX_LINK_LENGTH ? undefined : fragment;
}

export async function unpackLink(link: string): Promise<SharedProject | LinkFault> {
  const [fragment = "", version, data = ""] = FRAGMENT.exec(link) ?? [];
  if (Number(version) > VERSION) return "newer";
  if (!(Number(version) >= 1)) return "damaged";
  if (fragment.length > MAX_LINK_LENGTH) return "too-large";
  try {
    const packed = new Blob([Uint8Array.fromBase64(data, { alphabet: "base64url" })]);
    const unpacking = new Response(packed.stream().pipeThrough(new DecompressionStream("deflate")));
    const json = await readUpTo(unpacking, MAX_UNPACKED_BYTES + 1);
    if (json.length > MAX_UNPACKED_BYTES) return "too-large";
    const { work, testUrl, crawler } = fieldsOf(JSON.parse(new TextDecoder().decode(json)));
    const project = Number(version) === 1 ? projectOfVersion1(work) : isProject(work) ? work : undefined;
    if (!project || typeof testUrl !== "string" || typeof crawler !== "string") return "damaged";
    if (!isWithinLimits(project)) return "too-large";
    // Whatever the link says, it is not the recipient's own, and opening it fetches nothing.
    const { origins = [], answers = [], pages, needsList } = project.shared ?? {};
    const shared = { origins, answers, pages, ...(needsList === true && { needsList }) };
    return { project: { ...project, shared }, testUrl, crawler };
  } catch {
    return "damaged";
  }
}

function isWithinLimits({ base, start, edit, expectations }: Project): boolean {
  const isTooLong = [base, start, edit].some(
    (file) => file && "text" in file && file.text.length > MAX_FILE_BYTES,
  );
  return !isTooLong && expectations.length <= MAX_KEY_URLS;
}
