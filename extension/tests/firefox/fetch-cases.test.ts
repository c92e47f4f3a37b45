import { afterAll, beforeAll, expect, test } from "vitest";
import { fetchCasesOf, redirectTo, serveCase } from "../support/fetch-cases";
import { expectShown, GREEN_CARD, stalls } from "../support/fetch-outcome";
import { behindLogin, logIn } from "../support/login";
import { byId } from "../support/popup";
import { siteWith } from "./support/sites";
import { cardOf, useFirefox } from "./support/suite";
import type { View } from "./support/view";

const FETCH_CASES = fetchCasesOf("firefox");
const firefox = useFirefox();
const sites = new Map();
const stalled = new Map();
let popup: View;

const check = (view, { origin }) => view.submit(byId("url"), `${origin}/private`);

async function expectOutcome(view, fetchCase) {
  const card = await cardOf(view);
  const has = async (selector) => (await view.texts(selector)).length > 0;
  const canCopyFile = await has(`${byId("copy-robots")}:enabled`);
  expectShown({ ...card, canCopyFile, isGreen: await has(GREEN_CARD) }, fetchCase);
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
  await expectOutcome(popup, { verdict: "blocked", seen: true, status: 200, redirects: 1 });
  await popup.click(byId("tab-rules"));
  await popup.shows(byId("redirects"), `Redirected to http://${host}/caf`);
  const { headers } = site.requests.at(-1);
  expect([headers.host, headers.authorization]).toEqual([host, undefined]);
});

test.each(FETCH_CASES.filter(stalls))("$name gives $verdict", (fetchCase) =>
  expectOutcome(stalled.get(fetchCase), fetchCase),
);

test("a site behind a login is read with it on request", async () => {
  const site = await siteWith(behindLogin("User-agent: *\nDisallow: /\n"), { "/enter": logIn });
  const view = await firefox.openPopup(`${site.origin}/enter`);
  await view.shows(byId("verdict"), "The site requires a login");
  await view.click(byId("use-login"));
  await view.shows(byId("verdict"), "Disallow: /");
  await view.shows(byId("verdict"), "with your login");
});
