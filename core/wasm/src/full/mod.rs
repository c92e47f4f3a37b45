//! Bindings that the verdict does not wait for.

mod across_sites;
mod ai;
mod audit;
mod bulk;
mod expectations;
mod fetch;
mod fix;
mod goal;
mod logs;
mod naming;
mod origins;
mod outline;
mod page;
mod page_check;
mod page_reader;
mod platform;
mod review;
mod sitemap;
mod suggest;
mod watch;
mod webhook;
