//! URLs that must stay open or blocked. The interface calls them key URLs.

mod file;

pub use file::{Expectation, ExpectationsError, read_expectations, write_expectations};
