import { expose, transferHandlers } from "comlink";
import init, { crawlers } from "../engine/generated/workbench.js";
import { createListsApi } from "./lists";
import { type Live, Sites } from "./sites";

const sites = new Sites();

const api = {
  /** Nothing else works before this resolves. */
  async start(): Promise<void> {
    await init({ module_or_path: "workbench.wasm" });
  },
  setLive: (live: Live | undefined): void => sites.setLive(live),
  setDraft: (body: Uint8Array): void => sites.setDraft(body),
  crawlers,
  lists: createListsApi(sites),
};

export type WorkerApi = typeof api;

/** After a trap, the core's memory cannot be trusted. The page hears of it as the worker's `error`. */
function reportTraps(): void {
  const thrown = transferHandlers.get("throw");
  if (!thrown) return;
  const serialize = (caught: unknown): [unknown, Transferable[]] => {
    const { value } = caught as { value: unknown };
    if (value instanceof WebAssembly.RuntimeError) reportError(value);
    return thrown.serialize(caught);
  };
  transferHandlers.set("throw", { ...thrown, serialize });
}

reportTraps();
expose(api);
