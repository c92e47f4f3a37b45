//! The facts of a fetch, and what they mean.

mod challenge;
mod facts;
mod field;
mod login;
mod origins;
mod outcome;
mod policy;
mod site;

pub use challenge::{is_challenge, is_filter_page};
pub use facts::{FetchFacts, Hop};
pub use field::Field;
pub use origins::governed_origins;
pub use outcome::{NextStep, Notice, Outage, Outcome};
pub use policy::{Failure, MAX_AGE, MAX_REDIRECTS, Policy, is_stale};
pub use site::{Basis, Site, is_refusal};

/// How many redirects to follow for a page or a sitemap, as Googlebot does.
pub const MAX_PAGE_REDIRECTS: usize = 10;
pub use login::is_login_address;
