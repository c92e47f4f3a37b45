//! What the extension, the workbench and the command line share. Not public interface.

#![allow(missing_docs)]

pub mod budget;
pub mod crawler;
pub mod edit;
pub mod lint;
pub mod page;
pub mod probe;
pub mod report;
pub mod site;
pub mod sitemap_lines;
pub mod source;
pub mod url;
