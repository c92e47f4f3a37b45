//! Text for people, in their language: [`t!`] and [`plural!`] by key, [`Localised`] for an enum.

mod enums;
pub mod keys;
mod language;
pub mod messages;
mod names;
mod numbers;

pub use enums::{ForCrawler, Localised, ShareDefinition, WithSubject, Worded};
pub(crate) use keys::{plural, t};
pub use language::{choose_language, find_language, language, language_list};
pub use names::{names, some_names};
pub use numbers::{number, percent};
