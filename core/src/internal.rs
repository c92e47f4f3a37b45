//! What Robotscope's other crates need of this one. It may change in any release.

pub mod assets {
    pub use crate::assets::*;
}

pub mod edit {
    pub use crate::edit::*;
}

pub mod fetch {
    pub use crate::fetch::*;
}

pub mod matching {
    pub use crate::matching::*;
}

pub mod parse {
    pub use crate::parse::*;
}

pub mod preferences {
    pub use crate::preferences::*;
}

pub mod sitemap_lines {
    pub use crate::sitemap_lines::*;
}

pub mod url {
    pub use crate::url::*;
}

pub mod crawlers {
    pub use crate::crawlers::catalogue::{Evidence, Obeys, TRAINING_TOKEN};
    pub use crate::crawlers::naming::{NameFault, sounds_like_a_crawler};
    pub use crate::crawlers::sender::{sender, varied};
}

pub mod diff {
    pub use crate::diff::intersection::could_overlap;
    pub use crate::diff::rule_pairs::changes_between;
}

pub mod gaps {
    pub use crate::gaps::ownership::{groups_of, is_theirs};
    pub use crate::gaps::search::{names_ai_crawler, wildcard_blocks_paths};
    pub use crate::gaps::wildcard::wildcard_rules;
}

pub mod lint {
    pub use crate::lint::finding::{Fix, excerpt};
    pub use crate::lint::problem::{FixAction, Problem};
    pub use crate::lint::rules::first_match::first_match_note;
    pub use crate::lint::stages::lint_in_stages;
}
