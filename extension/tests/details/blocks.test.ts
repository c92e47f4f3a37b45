import { describe, expect, test } from "vitest";
import { accessibilityViolations } from "../../../www/tests/support/axe";
import { clickOn } from "../../../www/tests/support/click";
import { verdictOf } from "../support/extension";
import { redirectTo } from "../support/fetch-cases";
import { held, html, openAt, rules, shows } from "../support/pages";
import { byId, copyWith, openSection, textOf } from "../support/popup";
import { robotsRequests, useExtension } from "../support/suite";

const suite = useExtension();
const RESOURCES = byId("page-resources");
const textsOf = (page, selector) => page.$$eval(selector, (all) => all.map((one) => one.textContent));

describe("resources", () => {
  test("are judged by their own hosts once the section opens, with a host that is down left undecided", async () => {
    const [cdn, down] = [
      await suite.site(rules("/lib/")),
      await suite.site((request) => request.socket.destroy()),
    ];
    const site = await suite.site(rules("/img/", "/api/"), {
      "/shop": html(`<img src="/img/1.png"><img src="/img/2.png"><img src="/lib/logo.png">
        <script src="${cdn.origin}/lib/app.js"></script><script src="${down.origin}/tag.js"></script>
        <script>window.done = fetch("/api/cart").then((response) => response.text())</script>`),
    });
    await suite.extension.tab.goto(`${site.origin}/shop`);
    await suite.extension.tab.evaluate("done");
    const popup = await suite.extension.openPopup();
    await shows(popup, byId("row-blocked"), "3 resources");
    expect(robotsRequests(cdn)).toBe(0);
    await openSection(popup, "blocked");
    await shows(popup, RESOURCES, "Could not tell: 1");
    expect(await textOf(popup, RESOURCES)).toMatch(/Blocked: 4 · Allowed: [12] /);
    expect(await textsOf(popup, byId("resource-group"))).toEqual([
      `Disallow: /lib/${cdn.origin} · line 2 · may affect rendering1`,
      `Disallow: /api/${site.origin} · line 3 · may affect rendering1`,
      `Disallow: /img/${site.origin} · line 22`,
      `Could not tell${down.origin} · its robots.txt could not be read1`,
    ]);
    expect(await accessibilityViolations(popup)).toEqual([]);
  });

  test("an imported sheet is a style, a redirect is a stated limit, and a refresh fetches each host anew", async () => {
    const css = (text) => (_, response) => response.setHeader("content-type", "text/css").end(text);
    const cdn = await suite.site(rules("/"), { "/fonts": css("") });
    const site = await suite.site("", {
      "/": html('<link rel="stylesheet" href="/a.css"><script src="/app.js"></script>'),
      "/a.css": css(`@import "${cdn.origin}/fonts?family=A";`),
      "/app.js": redirectTo(`${cdn.origin}/app.js`),
    });
    await suite.extension.tab.goto(site.origin);
    const popup = await openAt(suite.extension, "blocked");
    await expect.poll(() => textOf(popup, RESOURCES)).toMatch(/fonts\?family=A\s+Style/);
    await shows(popup, RESOURCES, "If that URL redirects, its target is not checked");
    cdn.routes["/robots.txt"] = "";
    await clickOn(popup, byId("refresh"));
    await shows(popup, RESOURCES, "Blocked: 0");
  });

  test("take six requests at a time, show progress and stop at the stated limit", async () => {
    const slow = held(rules("/"));
    const hosts = await suite.site(slow.route);
    const images = Array.from(
      { length: 33 },
      (_, n) => `<img loading="lazy" hidden src="http://host-${n}.test:${hosts.port}/a.png">`,
    );
    const site = await suite.site("", { "/many": html(images.join("")) });
    const popup = await openAt(suite.extension, "blocked", `${site.origin}/many`);
    await expect.poll(slow.waiting).toBeGreaterThanOrEqual(6);
    await shows(popup, RESOURCES, "host 1 of 31");
    // A later request that gets through shows that a seventh would have arrived by now.
    await popup.evaluate((url) => fetch(url), hosts.origin);
    expect(slow.waiting()).toBe(6);
    slow.release();
    await shows(popup, RESOURCES, "Blocked: 30");
    await shows(popup, RESOURCES, "3 hosts were not checked: the limit is 30");
    expect(robotsRequests(hosts)).toBe(30);
  });
});

describe("links", () => {
  const LINKS = byId("page-links");
  const press = (popup, testId) => clickOn(popup, `${byId(testId)}[aria-disabled="false"]`);
  const outlined = (selector = "a") =>
    suite.extension.tab.$$eval(selector, (all) =>
      all
        .filter((it) => getComputedStyle(it).outlineStyle === "dashed")
        .map((it) => it.closest("a").getAttribute("href")),
    );
  const anchors = (...hrefs) => hrefs.map((href) => `<a href="${href}">link</a>`).join("");

  test("are listed by rule, other hosts' on request, to copy or to send to the workbench", async () => {
    const other = await suite.site(rules("/theirs"));
    const site = await suite.site(rules("/cart", "/*?q="), {
      "/links": html(
        anchors("/cart", "/cart#again", "/find?q=a&b", "/cart/2", "/open", `${other.origin}/theirs`),
      ),
    });
    const popup = await openAt(suite.extension, "blocked", `${site.origin}/links`);
    await shows(popup, LINKS, "Blocked: 3 · Allowed: 1");
    expect(await textsOf(popup, `${LINKS} summary code`)).toEqual(["Disallow: /cart", "Disallow: /*?q="]);
    expect(robotsRequests(other)).toBe(0);
    await press(popup, "check-hosts");
    await shows(popup, LINKS, "Blocked: 4");
    const urls = [
      ...["/cart", "/cart/2", "/find?q=a&b"].map((path) => site.origin + path),
      `${other.origin}/theirs`,
    ];
    expect(await copyWith(popup, byId("copy-links"))).toBe(`${urls.join("\n")}\n`);
    expect(await accessibilityViolations(popup)).toEqual([]);

    const address = await popup.$eval(byId("send-links"), ({ href }) => href);
    const workbench = await suite.extension.browser.newPage();
    await workbench.goto(address);
    await shows(workbench, '[data-panel="bulk"]:not([hidden])', "/find?q=a&b");
    await shows(workbench, '[data-panel="bulk"]', "4 URLs");
    await workbench.close();
  });

  test("are marked under a strict policy, and unmarked from a later popup", async () => {
    const other = await suite.site(rules("/theirs"));
    const links = [
      "/cart",
      "/cart#again",
      "/theirs",
      `${other.origin}/theirs`,
      `${other.origin}/cart`,
      "mailto:a@b.test",
    ];
    const site = await suite.site(rules("/cart"), {
      "/links": html(anchors(...links), { "content-security-policy": "default-src 'none'" }),
    });
    const { tab } = suite.extension;
    let popup = await openAt(suite.extension, "blocked", `${site.origin}/links`);
    const untouched = await tab.content();
    await press(popup, "mark-links");
    await shows(popup, LINKS, "are outlined on the page");
    expect(await outlined()).toEqual([links[0], links[1], links[3]]);

    popup = await openAt(suite.extension, "blocked");
    await shows(popup, byId("mark-links"), "Remove marks");
    await press(popup, "mark-links");
    await shows(popup, byId("mark-links"), "Mark on the page");
    expect([await outlined(), await tab.content()]).toEqual([[], untouched]);
  });

  test("keep current marks as the page and the file change, inside a card that clips its image", async () => {
    const card =
      '<div style="overflow:hidden;width:40px"><a href="/cart/pic"><img width="40" height="40"></a></div>';
    const site = await suite.site(rules("/cart"), { "/links": html(anchors("/cart", "/open") + card) });
    const { tab } = suite.extension;
    const popup = await openAt(suite.extension, "blocked", `${site.origin}/links`);
    await press(popup, "mark-links");
    await expect.poll(() => outlined("img")).toEqual(["/cart/pic"]);
    expect(await tab.$eval("img", (image) => getComputedStyle(image).outlineOffset)).toBe("-2px");
    await popup.close();
    await tab.evaluate((added) => {
      document.links[0].href = "/moved";
      document.body.insertAdjacentHTML("beforeend", added);
    }, anchors("/cart/new"));
    await expect.poll(outlined).toEqual(["/cart/pic", "/cart/new"]);

    site.routes["/robots.txt"] = rules("/open");
    await suite.extension.openPopup();
    await expect.poll(outlined).toEqual(["/open"]);
  });
});

test("fetching as the crawler shows a 403 for that agent alone, while the page keeps its own", async () => {
  const refusals = [];
  const isBot = ({ headers }) => headers["user-agent"].includes("Googlebot");
  const site = await suite.site((request, response) =>
    isBot(request) ? refusals.push(() => response.writeHead(403).end()) : response.end(rules("/private")),
  );
  const popup = await openAt(suite.extension, "file", `${site.origin}/private`);
  await clickOn(popup, byId("fetch-as"));
  await expect.poll(() => refusals).toHaveLength(1);
  // The same URL, from the page and from its worker, while our request is under way.
  const own = await suite.extension.tab.evaluate(async () => {
    const code = `fetch("${location.origin}/robots.txt?worker").then(({ status }) => postMessage(status))`;
    const worker = new Worker(URL.createObjectURL(new Blob([code])));
    const fromWorker = new Promise((resolve) =>
      worker.addEventListener("message", ({ data }) => resolve(data)),
    );
    return [(await fetch("/robots.txt?page")).status, await fromWorker, navigator.userAgent];
  });
  refusals[0]();
  const agents = site.requests
    .filter(({ url }) => url.includes("?"))
    .map(({ headers }) => headers["user-agent"]);
  expect([...own.slice(0, 2), ...agents]).toEqual([200, 200, own[2], own[2]]);

  await shows(popup, byId("page-as-crawler"), "a different robots.txt response");
  expect(await textsOf(popup, '[data-differs="true"] td')).toEqual([
    "HTTP 200",
    "HTTP 403",
    "33 B",
    "The server refused to show robots.txt",
    "Blocked Disallow: /private",
    "Allowed ",
  ]);
  await shows(popup, byId("page-as-crawler"), "recognises its IP address");
  expect(await accessibilityViolations(popup)).toEqual([]);
  expect(site.requests.filter(isBot).map(({ url }) => url)).toEqual(["/robots.txt", "/private"]);
  expect((await verdictOf(await suite.extension.openPopup())).verdict).toBe("blocked");
});

test("other spellings of the site are compared on request", async () => {
  const site = await suite.site((request, response) =>
    response.end(request.headers.host.startsWith("www.") ? rules("/") : rules("/cart")),
  );
  const popup = await openAt(suite.extension, "file", `${site.origin}/page`);
  const twin = `www.site.test:${site.port}`;
  const compare = () => clickOn(popup, `${byId("compare-spellings")}[aria-disabled="false"]`);
  const rows = () => textsOf(popup, byId("spelling"));
  expect(robotsRequests(site)).toBe(1);
  await compare();
  await expect
    .poll(rows)
    .toEqual([
      `https://site.test:${site.port}Could not tellNo secure connection could be made (TLS or certificate error)`,
      `https://${twin}Could not tellNo secure connection could be made (TLS or certificate error)`,
      `http://${twin}BlockedDifferent file · HTTP 200`,
    ]);
  await clickOn(popup, `${byId("spelling")} summary`);
  await shows(popup, byId("line-diff"), "Disallow: /cart");

  site.routes["/robots.txt"] = rules("/edited");
  await compare();
  await expect.poll(rows).toContain(`http://${twin}AllowedSame file · HTTP 200`);

  site.routes["/robots.txt"] = (request, response) =>
    request.headers.host === twin
      ? redirectTo(`${site.origin}/robots.txt`)(request, response)
      : response.end(rules("/cart"));
  await compare();
  await expect
    .poll(rows)
    .toContain(`http://${twin}AllowedSame file · HTTP 200 · redirected to ${site.origin}/robots.txt`);
});
