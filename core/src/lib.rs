#![doc = include_str!("../README.md")]

mod matching;
mod parse;
mod robots;

#[doc(hidden)]
pub mod ai;
#[doc(hidden)]
pub mod crawlers;
#[doc(hidden)]
pub mod diff;
#[doc(hidden)]
pub mod edit;
#[doc(hidden)]
pub mod expectations;
#[doc(hidden)]
pub mod fetch;
#[doc(hidden)]
pub mod fix;
#[doc(hidden)]
pub mod gaps;
#[doc(hidden)]
pub mod generator;
#[doc(hidden)]
pub mod lint;
#[doc(hidden)]
pub mod outline;
#[doc(hidden)]
pub mod page;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod sitemap_lines;
#[doc(hidden)]
pub mod source;
#[doc(hidden)]
pub mod url;

pub use fetch::{Failure, MAX_AGE, MAX_REDIRECTS, Policy, is_stale};
pub use matching::{Access, Decision, GroupMatch, Rule, Verdict};
#[doc(hidden)]
pub use matching::{Budget, Exhausted, Reach, reach};
pub use robots::{MAX_BYTES, Robots};
