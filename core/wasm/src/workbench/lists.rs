//! Bindings for URL lists and sitemaps.
