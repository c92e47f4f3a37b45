//! What a site's answers mean to those who watch it: which harms begin, and which end.
//!
//! A host fetches robots.txt and asks [`Visit::step`] what to do next, until that gives an
//! [`Update`]. It reports the findings, and then stores the state.

mod alert;
mod change;
mod export;
mod file;
mod harm;
mod overview;
mod pages;
mod sitemap;
mod state;
mod timeline;
mod trouble;
mod visit;
mod webhook;
mod working_file;

pub use alert::{Alert, AlertRow, bounded_alerts};
pub use export::{ExportError, WatchedSite, is_export, read_export};
pub use harm::Harm;
pub use overview::OpenHarm;
pub use state::{Condition, Time, WatchState, fingerprint};
pub use timeline::{ChangeHead, Kept, MAX_CHANGES, kept_changes};
pub use trouble::may_be_http_only;
pub use visit::{ReadTrails, SECOND_TRY_AFTER, Tries, Update, Visit, WatchStep};
pub use webhook::{Webhook, WebhookMessage, WebhookPost, WebhookService};

/// Beside the home page.
pub const MAX_KEY_PAGES: usize = 20;
/// How long a site's pages, or its sitemaps, may take together, in times the deadline of a request.
pub const PATIENCE: u32 = 3;
