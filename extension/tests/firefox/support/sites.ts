import { onTestFinished } from "vitest";
import { type Route, serve, type TestSite } from "../../../../www/tests/support/server";

/** A site with this robots.txt, on an origin of its own. It is closed when the test ends. */
export async function siteWith(robots: Route, routes?: Record<string, Route>): Promise<TestSite> {
  const site = await serve({ "/robots.txt": robots, ...routes });
  onTestFinished(site.close);
  return site;
}
