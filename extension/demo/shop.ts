/** A small shop whose robots.txt has the faults that real ones have. */

import type { RequestListener } from "node:http";
import { serve, type TestSite } from "../../www/tests/support/server";

const SHOP_HOST = "shop.localhost";
export const SHOP_START = "/search?q=boots";

export const shopRobots = (origin: string): string => `# Example Boots
User-agent: *
Content-Signal: search=yes, ai-train=no
Allow: /search
Disallow: /cart
Disallow: /checkout/
Disallow: /account/
Allow: /account/login
Disallow: /search?q=
Disallow: /*?sort=
Disallow: /*.pdf$
Disallow: drafts/

# No model training
User-agent: GPTBot
User-agent: ClaudeBot
User-agent: CCBot
User-agent: Google-Extended
Disallow: /

# AI search is welcome
User-agent: OAI-SearchBot
Allow: /

Sitemap: ${origin}/sitemap.xml
Sitemap: /sitemap-news.xml
`;

const PAGES = [
  { path: "/", title: "Home", hint: "Open to search engines, closed to four AI trainers." },
  { path: "/boots/ranger", title: "Ranger boot", hint: "Allowed. Switch the crawler to GPTBot." },
  { path: "/boots?sort=price", title: "Boots by price", hint: "Blocked by a wildcard rule." },
  { path: SHOP_START, title: "Search: boots", hint: "Blocked, so no crawler sees this page's noindex." },
  { path: "/account/login", title: "Sign in", hint: "A longer Allow beats a Disallow." },
  { path: "/cart", title: "Cart", hint: "Blocked for Googlebot, yet open to OAI-SearchBot: see Problems." },
  {
    path: "/drafts/spring",
    title: "Spring draft",
    hint: "Meant to be blocked, but the rule lacks its slash.",
  },
];

const STYLE = `body{max-width:38rem;margin:3rem;font:16px/1.5 system-ui;color:#2b2118;background:#faf6f0}
a{color:#8a4b14}li{margin:.6rem 0}small{display:block;color:#6b5d50}`;

const page: RequestListener = (request, response) => {
  const pathOf = (url = ""): string | undefined => url.split("?")[0];
  const current = PAGES.find(({ path }) => pathOf(path) === pathOf(request.url));
  const title = current?.title ?? "Not found";
  const noindex = current?.path === SHOP_START ? '<meta name="robots" content="noindex">' : "";
  const links = PAGES.map(
    ({ path, title, hint }) => `<li><a href="${path}">${title}</a><small>${hint}</small>`,
  );
  response.writeHead(current ? 200 : 404, { "content-type": "text/html; charset=utf-8" });
  response.end(`<!doctype html><html lang="en"><title>${title} · Example Boots</title>${noindex}
<style>${STYLE}</style><p>Example Boots, a demo shop<h1>${title}</h1>
<p>Click Robotscope under the toolbar's puzzle piece, here and on these pages.<ul>${links.join("")}</ul>`);
};

export async function serveShop(): Promise<TestSite> {
  const shop = await serve({ "*": page }, SHOP_HOST);
  const entries = PAGES.map(({ path }) => `<url><loc>${shop.origin}${path}</loc></url>`).join("\n");
  shop.routes["/robots.txt"] = shopRobots(shop.origin);
  shop.routes["/sitemap.xml"] = (_, response) =>
    response.writeHead(200, { "content-type": "application/xml" }).end(`<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries}\n</urlset>\n`);
  return shop;
}
