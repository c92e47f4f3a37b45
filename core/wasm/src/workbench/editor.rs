//! Bindings for the editor.
