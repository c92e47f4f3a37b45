//! What the commands write, and how they end.

pub mod phrases;
mod rows;
mod terminal;

pub use rows::{Cell, RowTail, Rows, StdoutRows};
pub use terminal::{
    Stdout, Tone, clipped, has_colour, paint, print_stderr, printable, progress,
    without_credentials,
};

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Jsonl,
    Csv,
}

/// The exit status. Of two, the greater wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExitStatus {
    #[default]
    Clean,
    Found,
    Incomplete,
}

impl ExitStatus {
    pub fn of(found: bool, incomplete: bool) -> Self {
        match (incomplete, found) {
            (true, _) => Self::Incomplete,
            (false, true) => Self::Found,
            (false, false) => Self::Clean,
        }
    }
}
