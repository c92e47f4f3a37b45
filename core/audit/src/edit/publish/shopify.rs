//! Lines for Shopify's `robots.txt.liquid`.

use super::AddedLine;

/// Prints Shopify's default groups. No tag trims white space, so that each rule keeps its own line.
const DEFAULT_GROUPS: [&str; 6] = [
    "# we use Shopify as our ecommerce platform",
    "{% for group in robots.default_groups %}",
    "{{ group.user_agent }}",
    "{% for rule in group.rules %}{{ rule }}",
    "{% endfor %}{% if group.sitemap != blank %}{{ group.sitemap }}",
    "{% endif %}{% endfor %}",
];

/// `added` is escaped already.
pub(super) fn template_with(added: &[AddedLine]) -> Vec<AddedLine> {
    DEFAULT_GROUPS.into_iter().map(AddedLine::text).chain(added.iter().cloned()).collect()
}

/// Liquid that prints `text`, in which `{{` and `{%` would otherwise open a tag.
pub(super) fn escaped(text: &str) -> String {
    let mut liquid = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        match character == '{' && text[at + 1..].starts_with(['{', '%']) {
            true => liquid.push_str("{{ '{' }}"),
            false => liquid.push(character),
        }
    }
    liquid
}
