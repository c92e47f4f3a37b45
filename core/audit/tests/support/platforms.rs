//! Short files in the shape of each platform's.
#![allow(dead_code, reason = "each test crate uses a part")]

pub const CLOUDFLARE: &str = "\
# Terms for crawlers.

# BEGIN Cloudflare Managed content

User-Agent: *
Content-signal: search=yes,ai-train=no
Allow: /

User-agent: CCBot
Disallow: /

User-agent: GPTBot
Disallow: /

# END Cloudflare Managed Content
";

/// Its last group is no ban, so that it leaves a gap.
pub const PREFERENCE_SYNC: &str = "\
# BEGIN Cloudflare Bot Preference Sync
User-agent: GPTBot
User-agent: ClaudeBot
Disallow: /
User-agent: OAI-SearchBot
Allow: /
# END Cloudflare Bot Preference Sync
";

pub const SHOPIFY: &str = "\
# we use Shopify as our ecommerce platform

User-agent: *
Disallow: /cart
Disallow: /1234567/orders
Disallow: /search
Disallow: /cdn/wpm/*.js

User-agent: Pinterest
Crawl-delay: 1";

pub const SQUARESPACE: &str = "\
# Squarespace Robots Txt
User-agent: anthropic-ai
User-agent: *
Disallow: /config
Disallow: /static/
";
