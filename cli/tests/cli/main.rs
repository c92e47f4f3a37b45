//! Runs the built command, against real servers on loopback.

mod ai;
mod analyses;
mod check;
mod editing;
mod expectations;
mod fetch_cases;
mod fetching;
mod help;
mod inspect;
mod logs;
mod manual;
mod names;
mod page_cases;
mod platform;
#[path = "../../../core/audit/tests/support/platforms.rs"]
mod platforms;
mod proxies;
mod review;
mod review_pages;
mod run;
mod server;
mod sitemap;
mod suggest;
mod survey_fetch;
mod survey_report;
mod tables;
mod watch;
mod watched_sites;
