//! The interface text, as a crate so that the command line can be packaged with it.

/// Each language's tag and its messages, as a flat JSON object. English comes first.
pub const LANGUAGES: &[(&str, &str)] = &[
    ("en", include_str!("en.json")),
    ("es", include_str!("es.json")),
    ("nl", include_str!("nl.json")),
    ("de", include_str!("de.json")),
    ("fr", include_str!("fr.json")),
    ("it", include_str!("it.json")),
    ("pt-BR", include_str!("pt-BR.json")),
];
