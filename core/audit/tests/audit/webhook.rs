use robotscope_audit::Level;
use robotscope_audit::watch::{
    Alert, AlertRow, Webhook, WebhookMessage, WebhookService, bounded_alerts,
};
use serde_json::{Value, json};

const HOSTILE: &str = "<!channel> <users/all> @everyone ``` [a](b) &\nnext";
const NOW: u64 = 1_798_794_000_000;
const SLACK: &str = "https://hooks.slack.com/services/T/B/x";
const DISCORD: &str = "https://discord.com/api/webhooks/1/x";
const TEAMS: &str = "https://a.environment.api.powerplatform.com:443/powerautomate/x?sig=y";
const CHAT: &str = "https://chat.googleapis.com/v1/spaces/a/messages?key=b";

fn alert(site: &str, level: Level, message: &str) -> Alert {
    let row = json!({ "level": level, "code": "outage", "message": message });
    let rows: Vec<AlertRow> = vec![serde_json::from_value(row).unwrap()];
    Alert { site: site.into(), label: None, at: NOW, rows }
}

fn post(address: &str, alerts: &[Alert]) -> (String, Value) {
    let post = Webhook::new(address).unwrap().post(&WebhookMessage {
        title: "News".into(),
        alerts: alerts.to_vec(),
        now: NOW,
        levels: ["Stop", "Check", "Info"].map(String::from),
        unlisted: "{count} more".into(),
    });
    (post.url, serde_json::from_str(&post.body).unwrap())
}

#[test]
fn each_service_gets_its_own_body_in_which_a_sites_text_stays_text() {
    let alerts = [alert("a.test", Level::Stop, HOSTILE)];
    let line = |text: &str| format!("News\nStop · a.test · {text} next");
    let slack = post(SLACK, &alerts).1;
    assert_eq!(
        slack["text"],
        line("&lt;!channel&gt; &lt;users/all&gt; @everyone ``` [a](b) &amp;")
    );
    assert_eq!((&slack["mrkdwn"], &slack["parse"]), (&json!(false), &json!("none")));

    let (url, discord) = post(DISCORD, &alerts);
    assert_eq!(url, format!("{DISCORD}?wait=true"));
    assert_eq!(
        discord["content"],
        format!("```\n{}\n```", line("<!channel> <users/all> @everyone ''' [a](b) &"))
    );
    assert_eq!(discord["allowed_mentions"], json!({ "parse": [] }));

    let chat = format!("```\n{}\n```", line("‹!channel› ‹users/all› @everyone ''' [a](b) &"));
    assert_eq!(post(CHAT, &alerts).1, json!({ "text": chat }));
    let teams = post(TEAMS, &alerts).1;
    assert_eq!(teams["attachments"][0]["content"]["body"][1]["inlines"][0]["type"], "TextRun");
    let (url, ntfy) = post("https://ntfy.sh/seo?auth=x", &alerts);
    assert_eq!((&*url, &ntfy["topic"]), ("https://ntfy.sh/?auth=x", &json!("seo")));

    let plain = post("https://hooks.slack.com.shop.test/", &alerts).1;
    assert!(!plain["text"].as_str().unwrap().contains("@everyone"));
    assert_eq!(
        (&plain["rows"][0]["site"], &plain["rows"][0]["message"]),
        (&json!("a.test"), &json!(HOSTILE))
    );
}

#[test]
fn a_long_message_has_the_worst_first_and_counts_the_rest() {
    let mut alerts =
        Vec::from_iter((0..500).map(|n| alert(&format!("{n}.test"), Level::Check, "ü")));
    alerts.extend([Level::Stop, Level::Info].map(|level| alert("last.test", level, "x")));
    let text = post(DISCORD, &alerts).1["content"].as_str().unwrap().to_owned();
    let lines = Vec::from_iter(text.lines());
    assert_eq!(lines[2..5], ["Stop · last.test · x", "Info · last.test · x", "Check · 0.test · ü"]);
    assert_eq!(lines[lines.len() - 2], format!("{} more", 502 - (lines.len() - 4)));
    assert!(text.len() <= 2_000);

    let many = vec![alert("a.test", Level::Check, &"x".repeat(3)); 3_000];
    assert!(post(TEAMS, &many).1.to_string().len() < 28_000);
    let kept = bounded_alerts([&alerts[500..501], &many].concat());
    assert_eq!((kept.len(), kept[0].level()), (2_000, Level::Stop));
}

#[test]
fn only_a_whole_address_is_a_webhook() {
    for address in
        ["hooks.slack.com/services/x", "ftp://a.test/", "https://ntfy.sh/", "https://a.test/ b", ""]
    {
        assert!(Webhook::new(address).is_none(), "{address}");
    }
    assert_eq!(Webhook::new(&format!(" {SLACK}\n")).unwrap().service, WebhookService::Slack);
}

#[test]
fn an_alert_that_has_waited_says_when_it_was_found() {
    let old = Alert { at: NOW - 26 * 3_600_000, ..alert("a.test", Level::Stop, "Closed.") };
    assert_eq!(
        post(SLACK, &[old, alert("a.test", Level::Info, "Open.")]).1["text"],
        "News\nStop · a.test · 2026-12-31 07:00 UTC · Closed.\nInfo · a.test · Open."
    );
}

#[test]
fn ai_answers_are_left_out_beside_a_stop() {
    let with_ai_answer = |level| {
        let mut alert = alert("a.test", level, "Changed.");
        let row =
            AlertRow { level: Level::Check, code: "ai-answer".into(), ..alert.rows[0].clone() };
        alert.rows.push(AlertRow { message: "AI.".into(), ..row });
        post(SLACK, &[alert]).1["text"].as_str().unwrap().lines().last().unwrap().to_owned()
    };
    assert_eq!(
        [Level::Stop, Level::Check].map(with_ai_answer),
        ["Stop · a.test · Changed.", "Check · a.test · AI."]
    );
}
