//! A number of URLs, with their clicks.

use serde::Serialize;
use std::ops::AddAssign;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Tally {
    pub urls: usize,
    pub clicks: u64,
}

impl Tally {
    /// A URL without clicks.
    pub const ONE_URL: Self = Self { urls: 1, clicks: 0 };
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.urls += other.urls;
        self.clicks += other.clicks;
    }
}
