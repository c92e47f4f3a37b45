//! Bindings that only the workbench loads.

mod authoring;
mod editor;
mod lists;
