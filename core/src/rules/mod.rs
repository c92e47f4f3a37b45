//! Rules, and finding the one that decides a path.

mod index;
pub(crate) mod pattern;
mod rule;
mod set;

pub use rule::Rule;
pub(crate) use set::RuleSet;
