//! URLs as crawlers request them, and as users give them.

mod parts;
mod validation;

pub use parts::{could_be_path, escape_pattern, has_file_ending, needs_escaping};
pub use parts::{
    has_trailing_text, host_of, is_host, origin_of, parameters, path_of, path_of_target, split,
};
pub use validation::{MAX_URL_BYTES, SkipReason, UrlForm, check_url, form_of};
