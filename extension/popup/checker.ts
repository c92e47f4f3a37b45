import { loadCore, Site } from "../../www/engine/core";
import type { Fetched } from "../../www/net/fetched";
import { robotsUrlOf } from "../../www/net/web-url";
import type { LookupOptions } from "../messaging/messages";
import { requestRobots } from "../messaging/requests";
import type { ActiveTab } from "./active-tab";

export type Lookup =
  | { kind: "loading" }
  | { kind: "unsupported" }
  | { kind: "failed"; fault: "engine" | "background" }
  | { kind: "ready"; site: Site; fetched: Fetched; signal: AbortSignal };

export interface State {
  tab?: ActiveTab;
  url?: string;
  lookup: Lookup;
}

/** Holds what is being checked. Only the latest request may change the state, and it owns the `Site`. */
export class Checker {
  state: State = { lookup: { kind: "loading" } };
  onChange: () => void = () => {};
  #latest = new AbortController();

  showTab(tab: ActiveTab): void {
    this.state = { ...this.state, tab };
    this.test(tab.url);
  }

  /** Another URL of the same site needs no fetch and no parse. */
  test(url: string | undefined): void {
    const { url: before, lookup } = this.state;
    const sameFile = url && before && robotsUrlOf(url) === robotsUrlOf(before);
    if (sameFile && lookup.kind !== "failed") this.#update({ url });
    else void this.#lookUp(url, false);
  }

  refresh(): void {
    void this.#lookUp(this.state.url, true);
  }

  async #lookUp(url: string | undefined, fresh: boolean): Promise<void> {
    const { tab } = this.state;
    const earlier = this.#latest;
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    this.#update({ url, lookup: { kind: url ? "loading" : "unsupported" } });
    earlier.abort();
    if (!url) return;
    const lookup = await lookUp(url, { fresh, incognito: tab?.incognito ?? false }, signal);
    if (!signal.aborted) this.#update({ lookup });
  }

  #update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.onChange();
  }
}

async function lookUp(url: string, options: LookupOptions, signal: AbortSignal): Promise<Lookup> {
  const answer = requestRobots(url, options).catch(console.error);
  try {
    await loadCore();
    const fetched = await answer;
    if (!fetched || signal.aborted) return { kind: "failed", fault: "background" };
    const site = Site.fetched(fetched.facts, fetched.body);
    signal.addEventListener("abort", () => site.free());
    return { kind: "ready", site, fetched, signal };
  } catch (error) {
    console.error(error);
    return { kind: "failed", fault: "engine" };
  }
}
