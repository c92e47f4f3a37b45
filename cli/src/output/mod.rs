//! What the commands write, and how they end.

pub mod changes;
mod codes;
mod exit_status;
pub mod findings;
pub mod pages;
pub mod phrases;
pub mod platform;
pub mod proposal;
mod replacement;
mod rows;
mod terminal;

pub use codes::{cause_code, code};
pub use exit_status::ExitStatus;
pub use replacement::Replacement;
pub use rows::{Cell, Format, RowTail, Rows, StdoutRows};
pub use terminal::{Stdout, Tone, has_colour, paint, print_stderr, progress};
