/** Serves the cases of `fetch-cases.json`, the table that the command line is held to as well. */

import { readFileSync } from "node:fs";
import type { RequestListener, ServerResponse } from "node:http";
import { gzipSync } from "node:zlib";
import { serve, type TestSite } from "../../../www/tests/support/server";

export interface FetchCase {
  name: string;
  status?: number;
  body?: string;
  contentType?: string;
  redirects?: number;
  behaviour?: string;
  cause?: string;
  verdict: string;
  seen: boolean;
}

export const FETCH_CASES: FetchCase[] = JSON.parse(
  readFileSync("core/tests/fixtures/fetch-cases.json", "utf8"),
).cases;

export const redirectTo =
  (location: string, status = 301): RequestListener =>
  (_, response) =>
    response.writeHead(status, { location }).end();

/** The site of a case. Its `origin` is the one to check. */
export async function serveCase(fetchCase: FetchCase): Promise<TestSite> {
  const { redirects = 0, behaviour } = fetchCase;
  const site = await serve({});
  const elsewhere = behaviour === "other-host" ? `http://other.test:${site.port}` : "";
  const pathOf = (hop: number): string => (hop === 0 ? "/robots.txt" : `/hop-${hop}`);
  for (let hop = 0; hop < redirects; hop++)
    site.routes[pathOf(hop)] = redirectTo(elsewhere + pathOf(hop + 1));
  site.routes[pathOf(redirects)] =
    behaviour === "loop" ? redirectTo("/robots.txt") : (_, response) => answer(fetchCase, response);

  if (behaviour === "dns") return { ...site, origin: "http://nx.test" };
  if (behaviour === "tls") return { ...site, origin: site.origin.replace("http:", "https:") };
  if (behaviour !== "refused") return site;
  await site.close();
  return { ...site, close: async () => {} };
}

function answer(
  { status = 200, body = "", contentType, behaviour }: FetchCase,
  response: ServerResponse,
): void {
  if (behaviour === "stall-headers") return;
  response.statusCode = status;
  response.setHeader("content-type", contentType ?? "text/plain");
  if (status === 401) response.setHeader("www-authenticate", 'Basic realm="staging"');
  if (behaviour === "gzip") {
    response.setHeader("content-encoding", "gzip").end(gzipSync(body));
  } else if (behaviour === "short-body") {
    response.setHeader("content-length", body.length + 100).write(body, () => response.socket?.end());
  } else if (behaviour === "stall-body") {
    response.write(body);
  } else if (behaviour === "endless") {
    const pour = (): boolean => response.write("# more\n".repeat(20_000));
    response.on("drain", pour).write(body);
    pour();
  } else {
    response.end(body);
  }
}
