import { loadCore, Site } from "../../www/engine/core";
import type { Fetched } from "../../www/net/fetched";
import { robotsUrlOf } from "../../www/net/web-url";
import { requestRobots } from "../shared/background";
import type { ActiveTab } from "./active-tab";

export type Fault = "engine" | "background";

export type Lookup =
  | { kind: "loading" }
  | { kind: "unsupported" }
  | { kind: "failed"; fault: Fault }
  | { kind: "ready"; id: number; site: Site; fetched: Fetched; signal: AbortSignal };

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
  #requests = 0;

  showTab(tab: ActiveTab): void {
    const samePrivacy = tab.incognito === this.state.tab?.incognito;
    this.state = { ...this.state, tab, url: samePrivacy ? this.state.url : undefined };
    this.test(tab.url);
  }

  /** Another URL of the same site needs no fetch and no parse. */
  test(url: string | undefined): void {
    const { url: before, lookup } = this.state;
    const sameFile = url && before && robotsUrlOf(url) === robotsUrlOf(before);
    this.#update({ url });
    if (!sameFile || lookup.kind === "failed") void this.#lookUp(false);
  }

  refresh(): void {
    void this.#lookUp(true);
  }

  async #lookUp(fresh: boolean): Promise<void> {
    const { url, tab } = this.state;
    const earlier = this.#latest;
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    const id = ++this.#requests;
    this.#update({ lookup: { kind: url ? "loading" : "unsupported" } });
    earlier.abort();
    if (!url) return;

    let fault: Fault = "engine";
    try {
      const answer = requestRobots(url, { fresh, incognito: tab?.incognito ?? false }).catch(() => undefined);
      await loadCore();
      const fetched = await answer;
      if (signal.aborted) return;
      if (!fetched) fault = "background";
      else {
        const site = Site.fetched(fetched.facts, fetched.body);
        signal.addEventListener("abort", () => site.free());
        this.#update({ lookup: { kind: "ready", id, site, fetched, signal } });
        return;
      }
    } catch (error) {
      console.error(error);
    }
    if (!signal.aborted) this.#update({ lookup: { kind: "failed", fault } });
  }

  #update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.onChange();
  }
}
