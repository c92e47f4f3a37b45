//! The responses that one URL led to, and what must be requested next.

use crate::page::{
    AccessByOrigin, CanonicalKind, PageEvidence, Redirect, Resolve, Resource, ServedPage,
    as_requested, canonical, instant_refresh, is_same_site, origin,
};
use robotscope_core::Verdict;
use robotscope_core::internal::fetch::{Field, MAX_PAGE_REDIRECTS};
use robotscope_core::internal::parse::holds_any;
use robotscope_core::internal::url::path_of;
use serde::{Deserialize, Serialize};

/// A page with more of these that matter is not one that somebody wrote.
const MAX_KEPT_TAGS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "url", rename_all = "kebab-case")]
pub enum Need {
    /// The robots.txt at this URL.
    File(String),
    Page(String),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Trail {
    /// Absolute, as a browser spells it.
    pub url: String,
    /// Where the URL is on a staging site, the origins of the site that it stands in for. Their URLs
    /// in its canonicals, redirects and assets mean its own, as they will after the launch.
    pub live: Vec<String>,
    /// The URL's own, that of each redirect, and then that of the canonical URL.
    pub responses: Vec<ServedPage>,
}

/// The same path and query on another origin.
pub fn on_origin(origin: &str, url: &str) -> String {
    format!("{origin}{}", path_of(url))
}

/// Drops what no answer rests on, so that thousands can be held, and no cookie is.
pub fn for_trails(mut page: ServedPage) -> ServedPage {
    let matters = |Field { name, value }: &Field| match name.as_str() {
        "link" => holds_any(value.as_bytes(), &["canonical"]),
        name => matches!(name, "x-robots-tag" | "refresh" | "content-type"),
    };
    page.facts.headers =
        page.facts.headers.map(|all| all.iter().filter(|it| matters(it)).cloned().collect());
    if let Some(markup) = &mut page.facts.served {
        for tags in [&mut markup.tags, &mut markup.noscript_tags] {
            tags.retain(|it| holds_any(it.content.as_bytes(), &["noindex", "none", "unavailable"]));
            tags.truncate(MAX_KEPT_TAGS);
            tags.shrink_to_fit();
        }
        markup.refreshes.truncate(MAX_KEPT_TAGS);
    }
    page
}

/// Roughly how many bytes it holds, for a cache.
pub fn size_of_page(ServedPage { facts, redirects_to, assets, .. }: &ServedPage) -> usize {
    let headers = facts.headers.iter().flatten().map(|it| &it.value);
    let markup = facts.served.iter().flat_map(|it| {
        let tags =
            it.tags.iter().chain(&it.noscript_tags).flat_map(|tag| [&tag.name, &tag.content]);
        let canonicals =
            it.canonicals.iter().flat_map(|tag| tag.attributes.iter().chain([&tag.href]));
        tags.chain(canonicals).chain(&it.refreshes).chain([&it.base, &it.title, &it.heading])
    });
    let texts = headers.chain(markup).chain(assets.iter().map(|it| &it.url)).chain(redirects_to);
    size_of::<ServedPage>() + texts.chain([&facts.url]).map(|it| it.len() + 64).sum::<usize>()
}

/// How far the redirects have been followed.
pub(super) struct Chain<'a> {
    pub pages: &'a [ServedPage],
    /// Where the last of them leads.
    next: Option<String>,
}

impl Trail {
    pub fn new(url: &str, live: &[String]) -> Self {
        let url = as_requested(url).unwrap_or_else(|| url.to_owned());
        Self { url, live: live.to_vec(), responses: Vec::new() }
    }

    /// `None` once it is complete. A page that was needed goes to the end of `responses`.
    pub fn need(&self, files: &AccessByOrigin, resolve: Resolve) -> Option<Need> {
        let missing_file = |url: &String| {
            let origin = origin(url).filter(|_| files.file_for(url).is_none())?;
            Some(Need::File(origin + "/robots.txt"))
        };
        let chain = self.chain(resolve);
        if let Some(url) = chain.next.as_ref().filter(|_| !chain.is_given_up()) {
            return missing_file(url).or_else(|| Some(Need::Page(url.clone())));
        }
        let page = &chain.pages.last()?.facts;
        page.status.filter(|status| (200..300).contains(status) && chain.next.is_none())?;
        let canonical = canonical(page, &self.resolving(resolve));
        let is_blocked = |url| files.verdict(url) == Some(Verdict::Blocked);
        canonical.targets.iter().find_map(missing_file).or_else(|| {
            let target = canonical.targets.first()?;
            let is_due = canonical.kind == CanonicalKind::Elsewhere
                && chain.pages.len() == self.responses.len()
                && (!is_blocked(target)
                    || is_blocked(&self.url) && origin(target) == origin(&self.url));
            is_due.then(|| Need::Page(target.clone()))
        })
    }

    pub(super) fn chain(&self, resolve: Resolve) -> Chain<'_> {
        let mut chain = Chain { pages: &[], next: Some(self.url.clone()) };
        for (at, page) in self.responses.iter().enumerate() {
            if chain.next.is_none() {
                break;
            }
            let is_page = page.facts.status.is_some_and(|status| (200..300).contains(&status));
            let refreshed = || instant_refresh(&page.facts, resolve).filter(|_| is_page);
            // One that only changes the host leaves for the live site, and is no loop.
            let next = page.redirects_to.clone().or_else(refreshed).map(|url| {
                if path_of(&url) == path_of(&page.facts.url) { url } else { self.moved(url) }
            });
            chain = Chain { pages: &self.responses[..=at], next };
        }
        chain
    }

    pub(super) fn evidence(&self, chain: &Chain) -> PageEvidence {
        let hop = |page: &ServedPage| Redirect {
            url: page.facts.url.clone(),
            status: page.facts.status.unwrap_or_default(),
            by_page: page.redirects_to.is_none(),
        };
        let hops = &chain.pages[..chain.redirects()];
        let unseen = chain.next.as_deref().map(|url| ServedPage::unseen(url, None));
        let end = unseen.as_ref().or(chain.pages.last());
        let moved = |it: &Resource| Resource { url: self.moved(it.url.clone()), kind: it.kind };
        PageEvidence {
            facts: end.map(|it| it.facts.clone()).unwrap_or_default(),
            redirects: hops.iter().map(hop).collect(),
            resources: end.iter().flat_map(|it| &it.assets).map(moved).collect(),
            target: self.responses.get(chain.pages.len()).cloned(),
            visit: None,
        }
    }

    /// The URL of the page that it ends at, if it does, and that page's styles and scripts.
    pub(crate) fn assets(&self, resolve: Resolve) -> Option<(String, Vec<Resource>)> {
        let PageEvidence { facts, resources, .. } = self.evidence(&self.chain(resolve));
        let is_page = facts.status.is_some_and(|status| (200..300).contains(&status));
        is_page.then_some((facts.url, resources))
    }

    pub(super) fn resolving(&self, resolve: Resolve) -> impl Fn(&str, &str) -> Option<String> {
        move |href, base| {
            let url = self.moved(resolve(href, base)?);
            Some(if self.is_future_address(&url, base) { base.to_owned() } else { url })
        }
    }

    /// Whether `url` is a staging page's own path on a third host, which may not be live yet.
    pub(super) fn is_future_address(&self, url: &str, page: &str) -> bool {
        !self.live.is_empty()
            && !self.is_live(url)
            && !is_same_site(url, page)
            && origin(url).is_some()
            && path_of(url) == path_of(page)
    }

    /// Also under another spelling of the live site, such as `http` or without `www`.
    pub(super) fn is_live(&self, url: &str) -> bool {
        self.live.iter().any(|it| is_same_site(it, url))
            && origin(url).is_some_and(|it| Some(it) != origin(&self.url))
    }

    fn moved(&self, url: String) -> String {
        let own = self.is_live(&url).then(|| origin(&self.url)).flatten();
        own.map(|own| on_origin(&own, &url)).unwrap_or(url)
    }
}

impl Chain<'_> {
    pub fn redirects(&self) -> usize {
        self.pages.len() - usize::from(self.next.is_none())
    }

    /// Without cookies, a URL that comes round again is a loop.
    fn is_given_up(&self) -> bool {
        self.pages.len() > MAX_PAGE_REDIRECTS
            || self.pages.iter().any(|page| Some(&page.facts.url) == self.next.as_ref())
    }
}
