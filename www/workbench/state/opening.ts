import type { Engine } from "../../engine/use-engine";
import type { MessageKey } from "../../i18n/keys";
import { isOrigin } from "../../net/address";
import { loadDraft, newSlot, type Slot } from "./draft-store";
import type { Host } from "./host";
import { type Answer, askSite } from "./live-file";
import { NO_WORK, type Work } from "./project";
import { type Route, routeTo } from "./route";
import { unpackLink } from "./share-link";

/** Work with all that is needed to show it. */
export interface Opened {
  route: Route;
  slot: Slot;
  work: Work;
  /** What can be opened again without saving. Work that is not this gets saved. */
  stored: Work | undefined;
  answer?: Answer;
  notice?: MessageKey;
}

export function hasFile({ work, answer }: Opened): boolean {
  return work.draft !== undefined || answer?.text !== undefined;
}

export function startPage(crawler: string, notice?: MessageKey): Opened {
  return { route: routeTo(undefined, crawler), slot: newSlot(), work: NO_WORK, stored: NO_WORK, notice };
}

/** A link opens as a draft of its own, which is saved once it is changed. */
export async function openLink(link: string, usualCrawler: string): Promise<Opened> {
  const shared = await unpackLink(link);
  if (typeof shared === "string") return startPage(usualCrawler, `share.fault.${shared}`);
  const { work, testUrl, crawler } = shared;
  const slot = newSlot();
  return {
    route: { ...routeTo(slot.id, crawler), testUrl },
    slot,
    work,
    stored: work,
    notice: "share.opened",
  };
}

interface Request {
  route: Route;
  /** The user asked for the site, so its live file replaces any file that stood in for it. */
  wantsLive: boolean;
  signal: AbortSignal;
}

export async function openRoute(
  host: Host,
  engine: Engine,
  { route, wantsLive, signal }: Request,
): Promise<Opened> {
  const { id } = route;
  if (!id) return startPage(route.crawler);
  const saved = await loadDraft(host.storage, id).catch(() => "failed" as const);
  const origin = isOrigin(id) ? id : undefined;
  const found = typeof saved === "object" ? saved : undefined;
  const notice = typeof saved === "string" ? (`drafts.load.${saved}` as const) : undefined;
  if (!found && !origin) return startPage(route.crawler, notice);

  const stored = found?.work ?? { ...NO_WORK, origin };
  const opened = { route, slot: { id, savedAt: found?.savedAt }, work: stored, stored, notice };
  if (!stored.origin || stored.shared || (stored.base && !wantsLive)) return opened;
  const answer = await askSite(host, engine, stored.origin, signal);
  const work = stored.base && answer.text !== undefined ? { ...stored, base: undefined } : stored;
  const restored = wantsLive && work.draft !== undefined && work.draft !== answer.text;
  return { ...opened, work, answer, notice: notice ?? (restored ? "drafts.restored" : undefined) };
}
