//! Posts to the webhook. Its address is a secret, and is in no message.

use super::visit::now;
use crate::http::Fetcher;
use crate::i18n::{Localised, t};
use crate::output::findings;
use anyhow::{Result, anyhow, ensure};
use robotscope_audit::Level;
use robotscope_audit::watch::{Alert, AlertRow, Update, WatchedSite, Webhook, WebhookMessage};
use std::env;
use std::time::Duration;
use url::Url;

const VARIABLE: &str = "ROBOTSCOPE_WEBHOOK";

pub struct Delivery {
    webhook: Webhook,
    fetcher: Fetcher,
}

pub fn alert(WatchedSite { site, label, .. }: &WatchedSite, update: &Update) -> Alert {
    let row = |it| AlertRow { message: findings::message(it), ..AlertRow::of(it) };
    let rows = update.findings.iter().map(row).collect();
    Alert { site: site.clone(), label: label.clone(), at: update.state.tried_at, rows }
}

impl Delivery {
    /// The option wins over the environment.
    pub fn chosen(option: Option<&str>, deadline: Duration) -> Result<Option<Self>> {
        let variable = env::var(VARIABLE).ok().filter(|it| !it.trim().is_empty());
        let Some(address) = option.or(variable.as_deref()) else { return Ok(None) };
        let webhook = Webhook::new(address).filter(|_| Url::parse(address).is_ok());
        let webhook = webhook.ok_or_else(|| anyhow!(t!("watch.webhook.invalid")))?;
        Ok(Some(Self { webhook, fetcher: Fetcher::new(deadline)? }))
    }

    pub fn send(&self, alerts: &[Alert]) -> Result<()> {
        let sent = self.post(t!("watch.webhook.title"), alerts);
        sent.map_err(|reason| anyhow!(t!("watch.webhook.failed", reason = reason)))
    }

    pub fn send_test(&self) -> Result<()> {
        let sent = self.post(t!("watch.webhook.testText"), &[]);
        sent.map_err(|reason| anyhow!(t!("watch.webhook.testFailed", reason = reason)))
    }

    fn post(&self, title: &str, alerts: &[Alert]) -> Result<()> {
        let post = self.webhook.post(&WebhookMessage {
            title: title.into(),
            alerts: alerts.to_vec(),
            now: now(),
            levels: [Level::Stop, Level::Check, Level::Info].map(|it| it.text()),
            unlisted: t!("audit.unlisted", count = "{count}"),
        });
        let posted = self.fetcher.post_json(&Url::parse(&post.url)?, post.body);
        let status = posted.map_err(|cause| anyhow!(cause.text()))?;
        ensure!(status.is_success(), t!("fetch.status", status = status.as_u16()));
        Ok(())
    }
}
