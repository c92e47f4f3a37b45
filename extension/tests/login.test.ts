import { expect, test } from "vitest";
import { clickOn } from "../../www/tests/support/click";
import { hook, saved, typeOver } from "../../www/tests/workbench/support";
import { expectText } from "../../www/tests/workbench/whole-job";
import { verdictOf } from "./support/extension";
import { redirectTo } from "./support/fetch-cases";
import { behindLogin, logIn } from "./support/login";
import { html } from "./support/pages";
import { byId, copyWith, openSection, typeUrl } from "./support/popup";
import { useExtension } from "./support/suite";

const BLOCK_ALL = "User-agent: *\nDisallow: /\n";
const suite = useExtension();
const cookiesSentTo = (site) =>
  site.requests.filter(({ url }) => url === "/robots.txt").map(({ headers }) => headers.cookie);

async function expectCard(popup, verdict, text) {
  await expect.poll(() => verdictOf(popup)).toEqual({ verdict, text: expect.stringContaining(text) });
}

test("a login is used on request, for that site, until it is stopped", async () => {
  const site = await suite.site(behindLogin(BLOCK_ALL), { "/enter": logIn });
  const other = await suite.site(behindLogin(BLOCK_ALL));
  let popup = await suite.extension.openPopup(`${site.origin}/enter`);
  await expectCard(popup, "allowed", "The site requires a login");
  await clickOn(popup, byId("use-login"));
  await expectCard(popup, "blocked", "was read with your login");
  expect(await copyWith(popup, byId("copy-report"))).toContain("was read with your login");
  await openSection(popup, "file");
  await expectText(popup, '[role="tabpanel"]', "No version");

  // Cookies do not tell ports apart, so the browser would send this site the same one.
  await typeUrl(popup, `${other.origin}/page`);
  await expectCard(popup, "allowed", "The site requires a login");

  popup = await suite.extension.openPopup(`${site.origin}/page`);
  await expectCard(popup, "blocked", "with your login");
  await clickOn(popup, byId("stop-login"));
  await expectCard(popup, "allowed", "The site requires a login");
});

test("a canonical on another site is requested without that site's login", async () => {
  const site = await suite.site(behindLogin(""), { "/enter": logIn });
  const other = await suite.site("", {
    "/page": html(`<link rel="canonical" href="${site.origin}/delete">`),
  });
  const popup = await suite.extension.openPopup(`${site.origin}/enter`);
  await clickOn(popup, byId("use-login"));
  await expectCard(popup, "allowed", "was read with your login");
  await suite.extension.openPopup(`${other.origin}/page`);
  const cookies = () =>
    site.requests.filter(({ url }) => url === "/delete").map(({ headers }) => headers.cookie);
  await expect.poll(cookies).toEqual([undefined]);
});

test("the browser's Basic login is used too", async () => {
  const site = await suite.site("");
  const guarded = (body) => (request, response) =>
    request.headers.authorization === `Basic ${btoa("me:secret")}`
      ? response.end(body)
      : response.writeHead(401, { "www-authenticate": 'Basic realm="staging"' }).end();
  Object.assign(site.routes, { "/robots.txt": guarded(BLOCK_ALL), "*": guarded("Page") });
  const popup = await suite.extension.openPopup(`${site.origin.replace("//", "//me:secret@")}/page`);
  await expectCard(popup, "allowed", "The site requires a login");
  await clickOn(popup, byId("use-login"));
  await expectCard(popup, "blocked", "was read with your login");
});

test("where robots.txt redirects to www, the login is offered for that host, and goes to it alone", async () => {
  const www = await suite.site(behindLogin(BLOCK_ALL), { "/enter": logIn });
  const host = `www.site.test:${www.port}`;
  const apex = await suite.site(redirectTo(`http://${host}/robots.txt`), { "/enter": logIn });
  await suite.extension.tab.goto(`http://${host}/enter`);
  const popup = await suite.extension.openPopup(`${apex.origin}/enter`);
  await expectText(popup, byId("use-login"), `Use my login on ${host}`);
  await clickOn(popup, byId("use-login"));
  await expectCard(popup, "blocked", "was read with your login");
  await clickOn(popup, byId("stop-login"));
  await expectCard(popup, "allowed", "The site requires a login");
  expect(cookiesSentTo(apex)).toEqual([undefined, undefined, undefined]);
  const sent = cookiesSentTo(www);
  expect([sent[0], sent.includes("session=1"), sent.at(-1)]).toEqual([undefined, true, undefined]);
});

test("a redirect takes the login neither to another site, nor from one to any page", async () => {
  const other = await suite.site(behindLogin(BLOCK_ALL));
  const site = await suite.site(
    (request, response) =>
      (request.headers.cookie ? redirectTo(`${other.origin}/robots.txt`) : behindLogin(""))(
        request,
        response,
      ),
    { "/enter": logIn },
  );
  const popup = await suite.extension.openPopup(`${site.origin}/enter`);
  await clickOn(popup, byId("use-login"));
  await expectText(popup, byId("use-login"), `site.test:${other.port}`);
  expect((await verdictOf(popup)).text).not.toContain("Your login was sent");
  expect(await popup.$(byId("stop-login"))).not.toBeNull();
  expect([cookiesSentTo(site), cookiesSentTo(other)]).toEqual([[undefined, "session=1"], [undefined]]);

  const stranger = await suite.site(redirectTo(`${site.origin}/account`));
  await suite.extension.openPopup(stranger.origin);
  expect(site.requests.find(({ url }) => url === "/account").headers.cookie).toBeUndefined();
});

test("a redirect to a host with “login” inside its name is no login", async () => {
  const blog = await suite.site("");
  const site = await suite.site(redirectTo(`http://bloginsider.test:${blog.port}/`));
  const { text } = await verdictOf(await suite.extension.openPopup(site.origin));
  expect([text.includes("This is a web page"), text.includes("requires a login")]).toEqual([true, false]);
});

test("a bot filter's page with status 200 gives no verdict and no AI answer, until the login is used", async () => {
  const filter = (request, response) =>
    response.end(request.headers.cookie ? BLOCK_ALL : "<html><p>Rejected. Your support ID is: 42</p></html>");
  const site = await suite.site(filter, { "/enter": logIn });
  const popup = await suite.extension.openPopup(`${site.origin}/enter`);
  await expectCard(popup, "unknown", "A bot filter answered");
  await popup.waitForSelector('[data-purpose="training"][data-state="unknown"]');
  await clickOn(popup, byId("use-login"));
  await expectCard(popup, "blocked", "was read with your login");
  await clickOn(popup, byId("stop-login"));
  await expectCard(popup, "unknown", "A bot filter answered");

  const { url, tab } = suite.extension;
  await tab.goto(url(`workbench.html?url=${site.origin}`));
  await expectText(tab, hook("start"), "A bot filter answered");
  await clickOn(tab, "::-p-text(Use my login)");
  await expectText(tab, hook("compared-with"), "with your login");
});

test("a challenge gives no verdict, until the cookie that passed it is used", async () => {
  const filter = (request, response) =>
    request.headers.cookie
      ? response.end(BLOCK_ALL)
      : response.writeHead(202, { "x-amzn-waf-action": "challenge" }).end();
  const site = await suite.site(filter, { "/enter": logIn });
  const popup = await suite.extension.openPopup(`${site.origin}/enter`);
  await expectCard(popup, "unknown", "A bot filter answered");
  expect(await openSection(popup, "problems")).toContain("robots.txt could not be read");
  await clickOn(popup, byId("use-login"));
  await expectCard(popup, "blocked", "was read with your login");
});

test("the workbench opens a site behind a login, and says so", async () => {
  const { url, tab } = suite.extension;
  const site = await suite.site(behindLogin(BLOCK_ALL), { "/enter": logIn });
  await tab.goto(`${site.origin}/enter`);
  await tab.goto(url(`workbench.html?url=${site.origin}`));
  await expectText(tab, hook("start"), "The site requires a login");
  await clickOn(tab, "::-p-text(Use my login)");
  await expectText(tab, hook("compared-with"), "with your login");
});

test("the workbench compares with a staging site behind a login", async () => {
  const { url, tab } = suite.extension;
  const [live, staging] = [
    await suite.site(404),
    await suite.site(behindLogin(BLOCK_ALL), { "/enter": logIn }),
  ];
  await tab.goto(`${staging.origin}/enter`);
  await tab.goto(url(`workbench.html?url=${live.origin}`));
  await clickOn(tab, hook("compare-url"));
  await typeOver(tab, hook("compare-url-field"), staging.origin);
  await tab.keyboard.press("Enter");
  await clickOn(tab, "dialog ::-p-text(Use my login)");
  await expectText(tab, hook("review"), "The whole site is blocked for");
  // Or the page would ask before the next test leaves it.
  await saved(tab);
});

test.each([
  ["Googlebot", "Google pauses crawling"],
  ["GPTBot", "GPTBot must not crawl"],
  ["YandexBot", "YandexBot treats the whole site as allowed"],
])("a 503 is worded for %s", async (crawler, text) => {
  const popup = await suite.extension.openPopup((await suite.site(503)).origin);
  await popup.select(byId("agent"), crawler);
  await expectCard(popup, "unavailable", text);
  const explained = await openSection(popup, "rules");
  expect(explained.includes("Google")).toBe(crawler === "Googlebot");
});
