//! What the extension, the workbench and the command line share. Not public interface.

#![allow(missing_docs)]

pub mod ai;
pub mod budget;
pub mod crawler;
pub mod diff;
pub mod edit;
pub mod expectations;
pub mod gaps;
pub mod generator;
pub mod lint;
pub mod outline;
pub mod page;
pub mod probe;
pub mod report;
pub mod site;
pub mod sitemap_lines;
pub mod source;
pub mod url;
