use crate::convert::{Returned, all_from_js, all_to_js, from_js, to_js};
use robotscope_audit::watch::{self, Alert, Webhook, WebhookMessage, WebhookPost, WebhookService};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// There is none if the address cannot be a webhook's.
#[wasm_bindgen(js_name = webhookService)]
pub fn webhook_service(address: &str) -> Returned<Option<Ts<WebhookService>>> {
    Webhook::new(address).map(|it| to_js(&it.service)).transpose()
}

#[wasm_bindgen(js_name = webhookPost)]
pub fn webhook_post(address: &str, message: Ts<WebhookMessage>) -> Returned<Ts<WebhookPost>> {
    let webhook = Webhook::new(address).ok_or_else(|| JsError::new("not a webhook's address"))?;
    to_js(&webhook.post(&from_js(&message)?))
}

#[wasm_bindgen(js_name = boundedAlerts)]
pub fn bounded_alerts(alerts: Vec<Ts<Alert>>) -> Returned<Vec<Ts<Alert>>> {
    all_to_js(&watch::bounded_alerts(all_from_js(&alerts)?))
}
