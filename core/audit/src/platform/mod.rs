//! What serves a file: the platform that wrote its stock lines, and Cloudflare's block in front of it.

mod facts;
mod managed;
mod stock;

pub use managed::{BlockChange, ManagedBlock, ManagedPart, Served, as_served};
pub use stock::SortedLint;
pub(crate) use stock::other_line;

use facts::{FACTS, PlatformFacts};
use memchr::memmem;
use robotscope_core::Robots;
use serde::{Deserialize, Serialize};

/// Named by the message `platform.name.<code>`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Platform {
    Shopify,
    Wordpress,
    /// WordPress with Yoast SEO.
    Yoast,
    Wix,
    Squarespace,
    Drupal,
    Magento,
    /// A plain file, or a platform that we do not know.
    #[default]
    Other,
}

/// The user's correction of what was recognised. It is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct PlatformChoice {
    pub platform: Option<Platform>,
    /// The lines between Cloudflare's marks are a copy in the owner's file.
    pub owns_block: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Hosting {
    /// The one that counts: the user's choice, or else `likely`.
    pub platform: Platform,
    /// By the file's marks.
    pub likely: Platform,
    pub managed: Option<ManagedPart>,
}

impl Hosting {
    pub fn of(robots: &Robots, choice: PlatformChoice) -> Self {
        let likely = recognise(robots);
        let managed = if choice.owns_block { None } else { ManagedPart::of(robots) };
        Self { platform: choice.platform.unwrap_or(likely), likely, managed }
    }

    /// How many lines at the top of the file are not the owner's.
    pub fn managed_lines(&self) -> usize {
        self.managed.map_or(0, |part| part.last_line)
    }

    /// `line` is counted from 1.
    pub fn is_managed(&self, line: usize) -> bool {
        line <= self.managed_lines()
    }

    /// What the owner publishes. `body` is that of the file that was recognised.
    pub fn own_part<'a>(&self, body: &'a [u8]) -> &'a [u8] {
        &body[self.managed.map_or(0, |part| part.own_start)..]
    }

    /// Whether the file may end in names without rules once it is customised, even if it does not now.
    pub(crate) fn may_end_open(&self) -> bool {
        self.facts().is_some_and(|facts| facts.may_end_open)
    }

    fn facts(&self) -> Option<&'static PlatformFacts> {
        FACTS.platforms.iter().find(|facts| facts.platform == self.platform)
    }
}

fn recognise(robots: &Robots) -> Platform {
    let text = robots.bytes().to_ascii_lowercase();
    let has = |mark: &String| memmem::find(&text, mark.to_ascii_lowercase().as_bytes()).is_some();
    let is_marked = |facts: &&PlatformFacts| facts.marks.iter().any(|all| all.iter().all(has));
    // A web page in place of the file may well link to a blog's scripts.
    let found = FACTS.platforms.iter().find(is_marked).filter(|_| robots.document.has_directives());
    found.map_or(Platform::Other, |facts| facts.platform)
}
