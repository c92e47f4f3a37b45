import { afterAll, beforeAll, expect, test } from "vitest";
import { serve, type TestSite } from "../../www/tests/support/server";
import { hook } from "../../www/tests/workbench/support";
import { doWholeJob, expectText, LIVE } from "../../www/tests/workbench/whole-job";
import { type Extension, launchExtension } from "./support/extension";

let extension: Extension;
let site: TestSite;

beforeAll(async () => {
  [extension, site] = await Promise.all([launchExtension(), serve({ "/robots.txt": LIVE })]);
});
afterAll(() => Promise.all([extension.close(), site.close()]));

test("a whole job, on a site without CORS headers", { timeout: 120_000 }, () =>
  doWholeJob(extension.browser, extension.url("workbench.html"), site),
);

test("a failed fetch names its cause and gives no verdict", async () => {
  await extension.tab.goto(extension.url("workbench.html?url=http://nx.test/"));
  await expectText(extension.tab, hook("start"), "no verdict on it. The host name was not found");
  expect(await extension.tab.$(hook("test-result"))).toBeNull();
});
