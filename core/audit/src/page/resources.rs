//! What a page loaded, judged by each host's own file and grouped by the rule that blocks it.

use super::origins::AccessByOrigin;
use super::request::origin;
use robotscope_core::{RuleView, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ResourceKind {
    Style,
    Script,
    Api,
    Frame,
    Image,
    Font,
    Other,
    /// Not loaded, but linked to.
    Link,
}

impl ResourceKind {
    const BY_IMPORTANCE: [Self; 8] = [
        Self::Style,
        Self::Script,
        Self::Api,
        Self::Frame,
        Self::Image,
        Self::Font,
        Self::Other,
        Self::Link,
    ];
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Resource {
    pub url: String,
    pub kind: ResourceKind,
}

/// Resources of one origin that one rule blocks, or that its failing robots.txt leaves undecided.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ResourceGroup {
    pub origin: String,
    pub verdict: Verdict,
    pub rule: Option<RuleView>,
    pub affects_rendering: bool,
    pub resources: Vec<Resource>,
}

/// Every list starts with what matters most for rendering.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ResourceReport {
    pub allowed: usize,
    pub blocked: Vec<ResourceGroup>,
    pub undecided: Vec<ResourceGroup>,
    /// Origins whose robots.txt has not been given.
    pub unchecked_origins: Vec<String>,
}

pub fn judge_resources(origins: &AccessByOrigin, resources: &[Resource]) -> ResourceReport {
    let mut report = ResourceReport::default();
    for kind in ResourceKind::BY_IMPORTANCE {
        for resource in resources.iter().filter(|resource| resource.kind == kind) {
            report.add(origins, resource);
        }
    }
    report
}

/// Carts, trackers and bot checks, which platforms block on purpose and no content depends on.
const INESSENTIAL: [&str; 11] = [
    "/cdn-cgi/",
    "/cart.js",
    "/cart/",
    "/checkouts/",
    "/cdn/wpm/",
    "/wpm@",
    "/web-pixels",
    "/.well-known/shopify/",
    "/recommendations/products",
    "/customer/section/load",
    "wc-ajax=",
];

impl Resource {
    /// Whether a crawler that goes without it may see other content or another layout.
    fn affects_rendering(&self) -> bool {
        matches!(self.kind, ResourceKind::Style | ResourceKind::Script | ResourceKind::Api)
            && !INESSENTIAL.iter().any(|part| self.url.contains(part))
    }
}

/// The styles, scripts and API calls on the origin of `url` that are blocked.
pub(crate) fn blocked_assets<'a>(
    origins: &AccessByOrigin,
    url: &str,
    resources: &'a [Resource],
) -> Vec<&'a str> {
    let own = origin(url);
    let Some(access) = own.as_ref().and_then(|own| origins.at(own)) else { return Vec::new() };
    let matters = |it: &&Resource| it.affects_rendering() && origin(&it.url) == own;
    access.rules.expect(resources.len());
    let is_blocked = |it: &&Resource| access.check(&it.url).verdict == Verdict::Blocked;
    resources.iter().filter(is_blocked).filter(matters).map(|it| it.url.as_str()).collect()
}

impl ResourceReport {
    fn add(&mut self, origins: &AccessByOrigin, resource: &Resource) {
        let Some(origin) = origin(&resource.url) else {
            return;
        };
        let Some(access) = origins.at(&origin) else {
            if !self.unchecked_origins.contains(&origin) {
                self.unchecked_origins.push(origin);
            }
            return;
        };
        let decision = access.check(&resource.url);
        let groups = match decision.verdict {
            Verdict::Allowed => return self.allowed += 1,
            Verdict::Blocked => &mut self.blocked,
            Verdict::Unavailable | Verdict::Unknown => &mut self.undecided,
        };
        let line = decision.rule.map(|rule| rule.line());
        let is_its_group = |group: &&mut ResourceGroup| {
            group.rule.as_ref().map(|rule| rule.line) == line && group.origin == origin
        };
        match groups.iter_mut().find(is_its_group) {
            Some(group) => {
                group.affects_rendering |= resource.affects_rendering();
                group.resources.push(resource.clone());
            }
            None => groups.push(ResourceGroup {
                origin,
                verdict: decision.verdict,
                rule: decision.rule.map(RuleView::from),
                affects_rendering: resource.affects_rendering(),
                resources: vec![resource.clone()],
            }),
        }
    }
}
