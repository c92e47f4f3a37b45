//! The corrected file.

mod correction;
mod rounds;

pub use correction::{AppliedRow, Correction};
pub use rounds::{Applied, FixChoice, Fixed, fix};
