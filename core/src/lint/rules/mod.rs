//! The registry.

mod allow_cancels;
mod assets_blocked;
mod binary_body;
mod crawl_delay;
mod cut_name;
mod dead_rule;
mod dollar_inside;
pub(super) mod first_match;
mod first_parameter;
mod fragment;
mod full_url;
mod html_body;
mod invisible_character;
mod joined_group;
mod long_line;
mod missing_colon;
mod misspelt_key;
mod no_leading_slash;
mod noindex;
mod not_utf8;
mod outside_group;
mod raw_space;
mod retired_name;
mod run_together;
mod site_blocked;
mod sitemap;
mod too_large;
mod unknown_line;
mod utf16;

use super::linter::Check;

/// In the order that they run. Fixes are made a stage at a time, since mending a line can change
/// which group a rule is in, and so whether it is a duplicate.
pub(crate) const STAGES: [&[Check]; 5] = [
    // The file
    &[utf16::CHECK, html_body::CHECK, binary_body::CHECK, too_large::CHECK],
    // Lines
    &[
        long_line::CHECK,
        invisible_character::CHECK,
        run_together::CHECK,
        missing_colon::CHECK,
        misspelt_key::CHECK,
        unknown_line::CHECK,
        noindex::CHECK,
        crawl_delay::CHECK,
        sitemap::CHECK,
    ],
    // Groups
    &[outside_group::CHECK, joined_group::CHECK],
    // Names and patterns
    &[
        cut_name::CHECK,
        full_url::CHECK,
        no_leading_slash::CHECK,
        raw_space::CHECK,
        dollar_inside::CHECK,
        fragment::CHECK,
        not_utf8::CHECK,
    ],
    // What the rules come to
    &[
        retired_name::CHECK,
        site_blocked::CHECK,
        allow_cancels::CHECK,
        assets_blocked::CHECK,
        dead_rule::CHECK,
        first_parameter::CHECK,
    ],
];
