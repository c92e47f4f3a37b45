import type { Sites } from "../sites";

/** The page calls these as `engine.lists.…`. */
export interface ListsApi {
  hasLive(): boolean;
}

/** Runs before the WebAssembly has loaded. Its methods run after. */
export function createListsApi(sites: Sites): ListsApi {
  return { hasLive: () => sites.live !== undefined };
}
