//! Access logs: what the crawlers requested, judged by robots.txt.
//!
//! A [`LogReader`] takes files a piece at a time, and keeps nothing that grows with their lines.
//! The [`Log`] that it leaves says what a draft would save, without reading them again.

mod address;
mod addresses;
mod agents;
mod crawls;
mod examples;
mod facts;
mod feeds;
mod file;
mod files;
mod formats;
mod hosts;
pub mod limits;
mod log;
mod options;
mod overlaps;
mod proxies;
mod reader;
mod records;
mod request;
mod rules;
mod summary;
mod text;
mod time;
mod totals;
mod unpacking;
mod urls;

pub use addresses::{AddressList, Identities};
pub use feeds::address_feeds;
pub use file::{LineCounts, UnreadLine};
pub use files::{is_log, is_log_file};
pub use formats::{LogFields, LogSample, SampledField};
pub use log::{Log, Saving, Savings};
pub use options::LogOptions;
pub use reader::LogReader;
pub use summary::{
    Amount, CrawlerTraffic, LogAnswer, LogHost, LogNote, LogRefusal, LogSummary, Period,
    StatusCount, Violation,
};
pub use unpacking::{Source, Stream};
