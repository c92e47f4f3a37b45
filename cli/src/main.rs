//! The `robotscope` command: files, HTTP and terminal output around `robotscope-core`.

mod commands;
mod escape;
mod files;
mod http;
mod i18n;
mod input;
mod output;
mod pages;
mod pool;
mod sites;

use output::{ExitStatus, print_stderr};
use std::process::ExitCode;

fn main() -> ExitCode {
    let status = commands::run().unwrap_or_else(|error| {
        print_stderr(format_args!("robotscope: {error}"));
        ExitStatus::Incomplete
    });
    ExitCode::from(status as u8)
}
