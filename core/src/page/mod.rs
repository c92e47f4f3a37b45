//! What a page says about indexing, and where that conflicts with robots.txt.

mod canonical;
mod compare;
mod conflicts;
mod date;
mod directive;
mod facts;
mod hosts;
mod indexing;
mod request;
mod resources;
mod statements;

pub use canonical::{Canonical, CanonicalLink, CanonicalOutcome, LinkPlace, Resolve};
pub use compare::{Differences, differences, is_version};
pub use conflicts::{Conflict, ConflictKind, conflicts};
pub use directive::{Directive, DirectiveName};
pub use facts::{Field, PageFacts};
pub use hosts::Hosts;
pub use indexing::{Indexing, IndexingAnswer, indexing};
pub use resources::{Resource, ResourceKind, ResourceReport, judge_resources};
pub use statements::{Doubt, Statement, StatementSource};
