import { useEffect, useRef, useState } from "preact/hooks";
import type { WatchedChange } from "../../../www/record/site";
import { markChanges, type WatchedSite } from "../../../www/record/watches";
import { records } from "../../storage/records";
import { showMark } from "../alerts";

export type IsNew = (site: WatchedSite, change: WatchedChange) => boolean;

const keyOf = ({ origin }: WatchedSite, { at }: WatchedChange): string => `${origin} ${at}`;

/** A page can have the focus all weekend, so only these show that somebody is there. */
const SIGNS_OF_LIFE = ["pointermove", "pointerdown", "keydown", "wheel"];

/** Marks changes as seen when the user opens the page or acts on it. They stay new to it until it is closed. */
export function useUnseenChanges(sites: WatchedSite[]): IsNew {
  const [arrived] = useState(() => new Set<string>());
  const isOpening = useRef(true);
  useEffect(() => {
    const listening = new AbortController();
    const markSeen = async (): Promise<void> => {
      // A page that is open behind another window has been seen by nobody.
      if (!document.hasFocus()) return;
      listening.abort();
      for (const site of sites) {
        const unseen = site.changes.filter(({ status }) => status !== "seen");
        for (const change of unseen) arrived.add(keyOf(site, change));
        if (unseen.length > 0)
          await records.write((transaction) => markChanges(transaction, site.origin, unseen, "seen"));
      }
    };
    const onSign = (): void => void markSeen().catch(console.error);
    // A browser also sends a pointer's move when the page shifts under one that rests.
    const onInput = (event: Event): void => {
      const isAtRest =
        event instanceof PointerEvent && event.type === "pointermove" && !event.movementX && !event.movementY;
      if (!isAtRest) onSign();
    };
    for (const sign of SIGNS_OF_LIFE) addEventListener(sign, onInput, { signal: listening.signal });
    if (isOpening.current) onSign();
    isOpening.current = false;
    showMark(sites).catch(console.error);
    return () => listening.abort();
  }, [sites]);
  return (site, change) => change.status !== "seen" || arrived.has(keyOf(site, change));
}
