//! What the corrected file and the generator promise, on written, generated and real files.

mod cases;
mod checks;
#[path = "../support/edits.rs"]
mod edits;
mod generated;
#[expect(dead_code, reason = "the tests of the core use the rest")]
#[path = "../../../tests/core/naive.rs"]
mod naive;
#[path = "../support/platforms.rs"]
mod platforms;
mod publishing;
mod real;
mod real_reviews;
mod real_suggestions;
#[path = "../audit/review_checks.rs"]
mod review_checks;
