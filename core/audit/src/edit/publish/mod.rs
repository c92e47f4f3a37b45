//! How an edited file gets onto the site, and whether it has arrived.

mod addition;
mod liveness;
mod shopify;
mod steps;

pub use addition::{AddedLine, Addition, LineNote};
pub use liveness::{LiveDifference, LiveState, Liveness, liveness};
pub use steps::{Caution, PublishStep, Publishing, publishing};
