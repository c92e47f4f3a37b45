//! The analyses, through the interface that the hosts have.

mod ai;
mod audit;
#[path = "../support/edits.rs"]
mod edits;
mod expectations;
mod gaps;
mod generator;
mod hostile;
mod lead;
#[expect(dead_code, reason = "the tests of the core use the rest")]
#[path = "../../../tests/core/naive.rs"]
mod naive;
mod outcomes;
mod platform;
#[path = "../support/platforms.rs"]
mod platforms;
mod publish;
mod report;
#[path = "../support/reports.rs"]
mod reports;
mod review;
mod review_checks;
mod suggest;
#[path = "../../../tests/core/support.rs"]
mod support;
mod watch;
mod watch_engines;
mod watch_host;
mod watch_model;
mod webhook;
mod yandex;

use support::{blocks, decided, parse};
