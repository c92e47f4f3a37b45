//! Where operators publish their crawlers' addresses. Nothing is fetched unless the user asks.

use robotscope_core::crawlers::KnownCrawler;

const GOOGLE: &str = "https://developers.google.com/static/crawling/ipranges";

pub fn address_feeds(crawler: &KnownCrawler) -> Vec<String> {
    if crawler.operator == "Google" {
        return google_files(crawler.name).iter().map(|it| format!("{GOOGLE}/{it}.json")).collect();
    }
    let feed = match crawler.name {
        "bingbot" => "www.bing.com/toolbox/bingbot.json",
        "Applebot" => "search.developer.apple.com/applebot.json",
        "GPTBot" => "openai.com/gptbot.json",
        "OAI-SearchBot" => "openai.com/searchbot.json",
        "ChatGPT-User" => "openai.com/chatgpt-user.json",
        "OAI-AdsBot" => "openai.com/adsbot.json",
        "ClaudeBot" | "Claude-SearchBot" | "Claude-User" => "claude.com/crawling/bots.json",
        "PerplexityBot" => "www.perplexity.ai/perplexitybot.json",
        "Perplexity-User" => "www.perplexity.ai/perplexity-user.json",
        "MistralAI-User" => "mistral.ai/mistralai-user-ips.json",
        "MistralAI-Index" => "mistral.ai/mistralai-index-ips.json",
        "KimiBot" => "www.kimi.ai/policies/kimibot.json",
        "Kimi-SearchBot" => "www.kimi.ai/policies/kimi-searchbot.json",
        "Kimi-User" => "www.kimi.ai/policies/kimi-user.json",
        "DuckDuckBot" => "duckduckgo.com/duckduckbot.json",
        "DuckAssistBot" => "duckduckgo.com/duckassistbot.json",
        "CCBot" => "index.commoncrawl.org/ccbot.json",
        "Amazonbot" => "developer.amazon.com/amazonbot/ip-addresses/",
        "Amzn-SearchBot" => "developer.amazon.com/amazonbot/searchbot-ip-addresses/",
        "Amzn-User" => "developer.amazon.com/amazonbot/live-ip-addresses/",
        "AhrefsBot" | "AhrefsSiteAudit" => "api.ahrefs.com/v3/public/crawler-ip-ranges",
        "SeznamBot" => "search.seznam.cz/ipranges/seznambot.json",
        "Yeti" => "searchadvisor.naver.com/doc/naverbot.json",
        "MojeekBot" => "www.mojeek.com/mojeekbot.json",
        _ => return Vec::new(),
    };
    vec![format!("https://{feed}")]
}

/// Whether one list of addresses holds both crawlers'. Yandex has one for the whole company.
pub fn share_a_list(one: &KnownCrawler, other: &KnownCrawler) -> bool {
    let feeds = address_feeds(one);
    one.name == other.name
        || (!feeds.is_empty() && feeds == address_feeds(other))
        || (one.operator == "Yandex" && other.operator == "Yandex")
}

fn google_files(name: &str) -> &'static [&'static str] {
    const COMMON: [&str; 4] =
        ["Googlebot", "GoogleOther", "Google-InspectionTool", "Google-CloudVertexBot"];
    const SPECIAL: [&str; 5] =
        ["AdsBot", "Storebot", "Mediapartners", "APIs-Google", "Google-Safety"];
    let is_among = |families: &[&str]| families.iter().any(|family| name.starts_with(family));
    match name {
        "Google-Agent" => &["user-triggered-agents"],
        _ if is_among(&COMMON) => &["common-crawlers"],
        _ if is_among(&SPECIAL) => &["special-crawlers"],
        _ => &["user-triggered-fetchers", "user-triggered-fetchers-google"],
    }
}
