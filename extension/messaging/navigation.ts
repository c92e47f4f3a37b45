import type { Field } from "../../www/engine/core";

/** The response that a tab's document came in, which no script in the page can see. */
export interface Navigation {
  url: string;
  status: number;
  /** Only those that bear on indexing. */
  headers: Field[];
  /** The URLs that redirected on the way, in order. */
  redirects: string[];
  /** Milliseconds since 1970. */
  receivedAt: number;
}
