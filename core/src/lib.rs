#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod access;
mod document;
mod groups;
mod lines;
mod names;
mod policy;
mod robots;
mod rules;

#[doc(hidden)]
pub mod internal;

pub use access::{Access, Decision, Verdict};
pub use groups::GroupMatch;
pub use policy::{Failure, MAX_AGE, MAX_REDIRECTS, Policy, is_stale};
pub use robots::{MAX_BYTES, Robots};
pub use rules::Rule;
