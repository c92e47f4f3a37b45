//! The edits that we offer, and the tools that they are made with.

pub mod fix;
pub mod gaps;
pub mod goal;
mod groups;
mod offer;
mod proposal;
pub mod publish;
mod revision;
mod rules;
pub mod suggest;

pub use offer::{Offer, OfferedEdit};
pub use proposal::{Done, Original, Proposal, Undone};
pub use revision::EditedLine;
