import { afterAll, beforeAll, expect, test } from "vitest";
import { FETCH_CASES, redirectTo, serveCase } from "../support/fetch-cases";
import { expectShown, stalls } from "../support/fetch-outcome";
import { byId } from "../support/popup";
import { siteWith } from "./support/sites";
import { cardOf, useFirefox } from "./support/suite";
import type { View } from "./support/view";

const firefox = useFirefox();
const sites = new Map();
const stalled = new Map();
let popup: View;

const check = (view, { origin }) => view.submit(byId("url"), `${origin}/private`);

async function expectOutcome(view, fetchCase) {
  const card = await cardOf(view);
  expectShown(card, (await view.texts(`${byId("copy-robots")}:enabled`)).length > 0, fetchCase);
}

beforeAll(async () => {
  for (const fetchCase of FETCH_CASES) sites.set(fetchCase, await serveCase(fetchCase));
  // Each waits out its deadline in a tab of its own, while the other cases run.
  for (const fetchCase of FETCH_CASES.filter(stalls)) {
    const tab = await firefox.openPage("popup.html");
    await cardOf(tab);
    await check(tab, sites.get(fetchCase));
    stalled.set(fetchCase, tab);
  }
  popup = await firefox.openPopup();
  await cardOf(popup);
});

afterAll(() => Promise.all([...sites.values()].map((site) => site.close())));

test.each(FETCH_CASES.filter((fetchCase) => !stalls(fetchCase)))(
  "$name gives $verdict",
  async (fetchCase) => {
    await check(popup, sites.get(fetchCase));
    await expectOutcome(popup, fetchCase);
  },
);

test("a redirect to another host is followed with its raw UTF-8, and without its credentials", async () => {
  const site = await siteWith("", { "/caf%C3%A9": "User-agent: *\nDisallow: /private\n" });
  const host = `other.test:${site.port}`;
  site.routes["/robots.txt"] = redirectTo(Buffer.from(`http://me:secret@${host}/café`).toString("latin1"));
  await check(popup, site);
  await expectOutcome(popup, { verdict: "blocked", status: 200, redirects: 1 });
  await popup.shows(byId("redirects"), `Redirected to http://${host}/caf`);
  const { headers } = site.requests.at(-1);
  expect([headers.host, headers.authorization]).toEqual([host, undefined]);
});

test.each([
  ["a redirect to ftp", "bad-redirect", redirectTo("ftp://site.test/robots.txt")],
  ["a redirect to no URL", "bad-redirect", redirectTo("http://")],
  ["a reset", "network", (request) => request.socket.destroy()],
  [
    "corrupt gzip",
    "network",
    (_, response) => response.setHeader("content-encoding", "gzip").end("plain text"),
  ],
])("%s is put down to %s", async (_, cause, route) => {
  await check(popup, await siteWith(route));
  await expectOutcome(popup, { verdict: "unknown", cause });
});

test.each(FETCH_CASES.filter(stalls))("$name gives $verdict", (fetchCase) =>
  expectOutcome(stalled.get(fetchCase), fetchCase),
);
