//! Which language the messages are in.

use robotscope_locales::LANGUAGES;
use std::sync::OnceLock;

/// An index into [`LANGUAGES`].
static LANGUAGE: OnceLock<usize> = OnceLock::new();

/// The language that a tag such as `pt`, `de-CH` or `fr_FR.UTF-8` asks for, if we have it.
pub fn find_language(tag: &str) -> Option<usize> {
    let base = |tag: &str| tag.split(['-', '_', '.', '@']).next().map(str::to_ascii_lowercase);
    LANGUAGES.iter().position(|(language, _)| base(language) == base(tag))
}

/// Has no effect once a message has been asked for.
pub fn choose_language(index: usize) {
    LANGUAGE.get_or_init(|| index);
}

pub fn language() -> &'static str {
    LANGUAGES[language_index()].0
}

pub fn language_index() -> usize {
    *LANGUAGE.get_or_init(|| {
        // The C locale is a choice of English, not a language to pass over.
        let choice =
            |tag: String| matches!(&*tag, "C" | "POSIX").then_some(0).or(find_language(&tag));
        sys_locale::get_locales().find_map(choice).unwrap_or(0)
    })
}

/// Every language's tag, for help and usage errors.
pub fn language_list() -> String {
    LANGUAGES.iter().map(|(tag, _)| *tag).collect::<Vec<_>>().join(", ")
}
