//! Reads what the user names: files, lists of URLs, and a robots.txt on disk or on a site.

pub mod files;
pub mod lists;
pub mod source;
