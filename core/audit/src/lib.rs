//! Robotscope's own analyses, for the extension, the site and the command line.
//!
//! Each may use those before it: `page`, `inspect`, `ai`, `platform`, `review`, `edit`, `watch`,
//! `report`, `survey`. There is no I/O, no clock and no prose here.

pub mod ai;
mod bytes;
pub mod edit;
pub mod inspect;
pub mod key_urls;
mod level;
pub mod outline;
pub mod page;
pub mod platform;
pub mod problems;
pub mod report;
pub mod review;
pub mod survey;
mod tally;
pub mod watch;

pub use level::{Conclusion, Level};
pub use tally::Tally;
