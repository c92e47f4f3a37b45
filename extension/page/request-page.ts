import { readServedPage } from "../../www/engine/core";
import type { Fetched } from "../../www/engine/fetched";
import type { FetchOptions } from "../fetch/fetch-url";
import { PAGE_OPTIONS } from "../fetch/limits";
import { readLoginOrigins } from "../storage/logins";
import type { KnownPage, PageRequest } from "./known-page";

/** How the popup, or the background, fetches. */
export interface Requester {
  fetch(url: string, options: Omit<FetchOptions, "signal">): Promise<Fetched>;
  /** The page that is being checked. */
  page: KnownPage;
  incognito: boolean;
}

/** One request, with no redirect followed, and no cookies unless the user chose their login for the site. */
export async function requestPage(url: string, requester: Requester): Promise<PageRequest> {
  const chosen = requester.incognito ? [] : await readLoginOrigins();
  // A canonical must not make us open another site's page with the user's login.
  const loginOrigins = chosen.filter((origin) => origin === new URL(requester.page.facts.url).origin);
  const { facts, body } = await requester.fetch(url, { ...PAGE_OPTIONS, loginOrigins });
  return { ...readServedPage(url, facts, body), withLogin: facts.withLogin ?? false };
}
