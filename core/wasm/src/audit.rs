//! Bindings for problems and fixes.
