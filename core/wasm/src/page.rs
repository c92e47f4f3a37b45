//! Bindings for the signals of a page.
