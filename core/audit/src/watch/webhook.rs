//! Which service a webhook is, and the one message that it gets for a pass.

use super::alert::{Alert, AlertRow};
use super::state::Time;
use crate::Level;
use robotscope_core::internal::url::{origin_of, split};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::HashMap;
use time::UtcDateTime;

const ROWS_OF_AN_ALERT: usize = 3;
/// An alert that has waited longer than this many milliseconds says when it was found.
const FRESH_FOR: Time = 10 * 60_000;
const MAX_LINE_CHARS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum WebhookService {
    Slack,
    Teams,
    Discord,
    GoogleChat,
    Ntfy,
    Json,
}

/// Its address is a secret, so it has no `Debug`.
pub struct Webhook {
    address: String,
    pub service: WebhookService,
}

/// The alerts, and the words around them in the user's language.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct WebhookMessage {
    pub title: String,
    /// The oldest first. A test has none.
    pub alerts: Vec<Alert>,
    pub now: Time,
    /// For stop, check and info.
    pub levels: [String; 3],
    /// For the lines that do not fit. It holds `{count}`.
    pub unlisted: String,
}

/// To send as `application/json`, with no redirect followed. Any 2xx is a delivery.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct WebhookPost {
    pub url: String,
    pub body: String,
}

#[derive(Serialize)]
struct SiteRow<'a> {
    site: &'a str,
    #[serde(flatten)]
    row: &'a AlertRow,
    label: &'a Option<String>,
}

impl Webhook {
    /// `None` unless the address is a full http or https URL, which for ntfy names a topic.
    pub fn new(address: &str) -> Option<Self> {
        let address = address.trim().split('#').next()?;
        split(address).0.filter(|_| !address.contains(char::is_whitespace))?;
        let origin = origin_of(address)?;
        let host = split(&origin).1.split(':').next()?;
        let is_under = |domain: &str| {
            host.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
        };
        let service = match () {
            () if ["hooks.slack.com", "hooks.slack-gov.com"].contains(&host) => {
                WebhookService::Slack
            }
            () if ["api.powerplatform.com", "logic.azure.com"].into_iter().any(is_under) => {
                WebhookService::Teams
            }
            () if ["discord.com", "discordapp.com"].into_iter().any(is_under) => {
                WebhookService::Discord
            }
            () if host == "chat.googleapis.com" => WebhookService::GoogleChat,
            () if host.starts_with("ntfy.") => WebhookService::Ntfy,
            () => WebhookService::Json,
        };
        let webhook = Self { address: address.to_owned(), service };
        (service != WebhookService::Ntfy || webhook.root_and_topic().is_some()).then_some(webhook)
    }

    pub fn post(&self, message: &WebhookMessage) -> WebhookPost {
        let sites = worst_first(&message.alerts);
        let text = self.text(message, &sites);
        let mut url = self.address.clone();
        let body = match self.service {
            WebhookService::Slack => json!({
                "text": text, "mrkdwn": false, "parse": "none",
                "unfurl_links": false, "unfurl_media": false,
            }),
            WebhookService::Teams => adaptive_card(&text),
            WebhookService::Discord => {
                // Without it, Discord answers with success before it has saved the message.
                if !url.contains("wait=") {
                    url += if url.contains('?') { "&wait=true" } else { "?wait=true" };
                }
                let content = format!("```\n{text}\n```");
                json!({ "content": content, "allowed_mentions": { "parse": [] }, "flags": 4 })
            }
            WebhookService::GoogleChat => json!({ "text": format!("```\n{text}\n```") }),
            WebhookService::Ntfy => {
                let (root, topic) = self.root_and_topic().unwrap_or_default();
                url = root;
                json!({ "topic": topic, "message": text })
            }
            WebhookService::Json => {
                let rows = sites.iter().flat_map(|Alert { site, label, rows, .. }| {
                    rows.iter().map(move |row| SiteRow { site, row, label })
                });
                json!({ "text": text, "rows": Vec::from_iter(rows) })
            }
        };
        WebhookPost { url, body: body.to_string() }
    }

    /// ntfy takes JSON only at its root. The query may hold a token.
    fn root_and_topic(&self) -> Option<(String, &str)> {
        let (place, query) =
            self.address.split_at(self.address.find('?').unwrap_or(self.address.len()));
        let (root, topic) = place.trim_end_matches('/').rsplit_once('/')?;
        (!root.ends_with('/')).then(|| (format!("{root}/{query}"), topic))
    }

    /// Each site gets its gravest line before any gets a second.
    fn text(&self, message: &WebhookMessage, alerts: &[&Alert]) -> String {
        let max_bytes = match self.service {
            WebhookService::Discord => 1_900,
            WebhookService::Slack | WebhookService::Ntfy => 3_900,
            WebhookService::Teams | WebhookService::GoogleChat | WebhookService::Json => 12_000,
        };
        // A card wraps each line in JSON of its own.
        let line_break = if self.service == WebhookService::Teams { 80 } else { 1 };
        let title = self.as_text(&message.title);
        let mut room = usize::saturating_sub(max_bytes, title.len() + message.unlisted.len());
        let mut lines = vec![Vec::new(); alerts.len()];
        'filling: for at in 0..ROWS_OF_AN_ALERT {
            for (alert, own) in alerts.iter().zip(&mut lines) {
                let Some(row) = alert.telling_rows().nth(at) else { continue };
                let Alert { site, label, .. } = alert;
                let name = label.as_ref().map_or(site.clone(), |it| format!("{it} ({site})"));
                let is_old = alert.at + FRESH_FOR < message.now;
                let level = Some(message.levels[row.level as usize].clone());
                let time = is_old.then(|| utc_minute(alert.at)).flatten();
                let parts = [level, Some(name), time, Some(row.message.clone())];
                let line = self.as_text(&Vec::from_iter(parts.into_iter().flatten()).join(" · "));
                let Some(left) = room.checked_sub(line.len() + line_break) else { break 'filling };
                room = left;
                own.push(line);
            }
        }
        let lines = lines.concat();
        let count = alerts.iter().map(|it| it.telling_rows().count()).sum::<usize>() - lines.len();
        let rest = (count > 0).then(|| message.unlisted.replace("{count}", &count.to_string()));
        Vec::from_iter([title].into_iter().chain(lines).chain(rest)).join("\n")
    }

    /// One line that is no mention, no markup and no end of a code block.
    fn as_text(&self, line: &str) -> String {
        use WebhookService::{Discord, GoogleChat, Json, Slack};
        let mut text = String::new();
        for letter in line.chars().take(MAX_LINE_CHARS) {
            match (letter, self.service) {
                ('\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}', _) => text.push(' '),
                _ if letter.is_control() => text.push(' '),
                ('&', Slack) => text += "&amp;",
                ('<', Slack) => text += "&lt;",
                ('>', Slack) => text += "&gt;",
                ('<', GoogleChat | Json) => text.push('‹'),
                ('>', GoogleChat | Json) => text.push('›'),
                ('`', Discord | GoogleChat | Json) => text.push('\''),
                // Many chats take plain JSON, and read its text as Markdown with mentions.
                ('@' | ']', Json) => text.extend([letter, '\u{200B}']),
                _ => text.push(letter),
            }
        }
        text.extend(line.chars().nth(MAX_LINE_CHARS).map(|_| '…'));
        text
    }
}

fn utc_minute(at: Time) -> Option<String> {
    let time = UtcDateTime::from_unix_timestamp((at / 1_000) as i64).ok()?;
    Some(format!("{} {:02}:{:02} UTC", time.date(), time.hour(), time.minute()))
}

/// A site's alerts stay together and in their order, so that a recovery follows its stop.
fn worst_first(alerts: &[Alert]) -> Vec<&Alert> {
    let mut places = HashMap::<_, (Level, usize)>::new();
    for (at, alert) in alerts.iter().enumerate() {
        let place = places.entry(&alert.site).or_insert((alert.level(), at));
        place.0 = place.0.min(alert.level());
    }
    let mut sorted = Vec::from_iter(alerts);
    sorted.sort_by_key(|it| places[&it.site]);
    sorted
}

/// A `TextRun` is never read as Markdown.
fn adaptive_card(text: &str) -> Value {
    let block =
        |line| json!({ "type": "RichTextBlock", "inlines": [{ "type": "TextRun", "text": line }] });
    let body = Vec::from_iter(text.lines().map(block));
    json!({ "type": "message", "attachments": [{
        "contentType": "application/vnd.microsoft.card.adaptive",
        "content": { "type": "AdaptiveCard", "version": "1.2", "body": body },
    }] })
}
