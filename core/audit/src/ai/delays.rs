//! How long a crawler may go by an old copy of robots.txt, where that exceeds the usual day.

use serde::Deserialize;
use std::sync::LazyLock;

static DELAYS: LazyLock<Vec<Delay>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../data/ai-delays.json")).expect("the tests read it")
});

#[derive(Deserialize)]
struct Delay {
    crawlers: Vec<String>,
    days: usize,
}

pub fn days_to_notice_a_change(crawler: &str) -> Option<usize> {
    DELAYS.iter().find(|it| it.crawlers.iter().any(|name| name == crawler)).map(|it| it.days)
}
