//! The page answer for URLs that we request ourselves: of a list, a review or a watch.
//!
//! A host asks a [`Trail`] what it needs, and fetches that when the [`Pace`] allows. The finished
//! trail is judged into an [`Inspection`], anew whenever a robots.txt changes. [`summarise`] adds
//! many of those up, or compares them with those of another host.

mod cause;
mod inspection;
mod pace;
mod summary;
mod trail;

pub use cause::{Cause, PageCauses};
pub use inspection::{Inspection, Setting};
pub use pace::{DEFAULT_RATE, Pace, Turn};
pub use summary::{
    CauseTotal, CheckedPage, Expected, GroupTotal, PageGroup, PageOutcome, PageSummary, Stake,
    summarise,
};
pub use trail::{Need, Trail, for_trails, on_origin, size_of_page};
