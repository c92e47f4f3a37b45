//! The corrected file.

mod choice;
mod correction;
mod rounds;

pub use choice::{FixChoice, FixOptions};
pub use correction::Correction;
pub use rounds::{AppliedFixes, Fixed, fix};
