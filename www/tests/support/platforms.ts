export const CLOUDFLARE = `# Terms for crawlers.

# BEGIN Cloudflare Managed content
User-agent: *
Content-signal: search=yes,ai-train=no
Allow: /

User-agent: GPTBot
Disallow: /
# END Cloudflare Managed Content

`;

export const SHOPIFY = `# we use Shopify as our ecommerce platform
User-agent: *
Disallow: /cart

User-agent: Pinterest
Crawl-delay: 1
`;

export const SQUARESPACE =
  "# Squarespace Robots Txt\nUser-agent: anthropic-ai\nUser-agent: *\nDisallow: /config\n";
