//! The facts of a fetch, and what they mean.

mod policy;
mod site;

pub use policy::{Failure, MAX_AGE, MAX_REDIRECTS, Policy, is_stale};
pub use site::{Basis, FetchFacts, Hop, Site, is_refusal};
