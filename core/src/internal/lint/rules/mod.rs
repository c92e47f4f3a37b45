//! The registry.

mod crawl_delay;
mod misspelt_key;
mod outside_group;

use super::linter::Check;

pub(super) const CHECKS: &[Check] =
    &[misspelt_key::CHECK, crawl_delay::CHECK, outside_group::CHECK];
