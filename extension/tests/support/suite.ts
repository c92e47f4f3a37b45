import { afterAll, beforeAll } from "vitest";
import { type Route, serve, type TestSite } from "../../../www/tests/support/server";
import { type Extension, launchExtension } from "./extension";

export interface Suite {
  /** There once the tests run. */
  extension: Extension;
  /** A site with this robots.txt, on an origin of its own. It is closed after the file's tests. */
  site(robots: Route, routes?: Record<string, Route>): Promise<TestSite>;
}

/** One browser for all the tests of a file. */
export function useExtension(args?: string[], folder?: string): Suite {
  const sites: TestSite[] = [];
  const suite = {
    async site(robots, routes) {
      const site = await serve({ "/robots.txt": robots, ...routes });
      sites.push(site);
      return site;
    },
  } as Suite;
  beforeAll(async () => {
    suite.extension = await launchExtension(args, {}, folder);
  });
  afterAll(async () => {
    await suite.extension.close();
    await Promise.all(sites.map((site) => site.close()));
  });
  return suite;
}

export const robotsRequests = (site: TestSite): number =>
  site.requests.filter(({ url }) => url === "/robots.txt").length;
