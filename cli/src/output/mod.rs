//! What the commands write, and how they end.

mod exit_status;
pub mod phrases;
mod rows;
mod terminal;

pub use exit_status::ExitStatus;
pub use rows::{Cell, Format, RowTail, Rows, StdoutRows};
pub use terminal::{Stdout, Tone, has_colour, paint, print_stderr, progress};
