//! Bindings that only the workbench loads.

mod editor;
mod lists;
