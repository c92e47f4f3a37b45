/** What a browser tab remembers of each site beside its draft, however the user comes back to it. */

import type { AiChoices } from "../../engine/core";
import { GOALS } from "../../proposal/goal";
import { fieldsOf, isListOf, isNumber, isString } from "../../record/fields";
import { type KeptList, keptListIn } from "./kept-lists";
import type { OpenedProject } from "./opening";

export interface SiteMemory {
  /** The AI goal, with the choices for single crawlers and the optional edits that are taken up. */
  ai?: Pick<AiChoices, "goal" | "also" | "block" | "welcome" | "leave">;
  list?: KeptList;
  /** What was read of a list's pages is not kept, and no go may come of that. */
  checkedPages?: CheckedCount;
}

export interface CheckedCount {
  /** Of both sides of the comparison. */
  sites: string;
  count: number;
}

/** A link shows what its sender saw, so it shares nothing with the user's own work on that site. */
export function memoryKeyOf({ session: { project }, draftId }: OpenedProject): string {
  return `robotscope.${project.shared ? "link" : "site"}.v1:${project.origin ?? draftId}`;
}

export function recall(key: string): SiteMemory {
  const { ai, list, checkedPages } = storedFields(key);
  const [{ goal, ...named }, { sites, count }] = [fieldsOf(ai), fieldsOf(checkedPages)];
  const [also, block, welcome, leave] = [named.also, named.block, named.welcome, named.leave].map((it) =>
    isListOf(it, isString) ? it : [],
  );
  return {
    ai: { goal: GOALS.find((it) => it === goal), also, block, welcome, leave },
    list: keptListIn(list),
    checkedPages: isString(sites) && isNumber(count) ? { sites, count } : undefined,
  };
}

export function remember(key: string, part: SiteMemory): void {
  try {
    sessionStorage.setItem(key, JSON.stringify({ ...storedFields(key), ...part }));
  } catch (error) {
    console.warn(error);
  }
}

function storedFields(key: string): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(sessionStorage.getItem(key) ?? "{}"));
  } catch {
    return {};
  }
}
