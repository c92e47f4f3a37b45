//! Bindings that only the workbench loads.

mod audit;
mod bulk;
mod expectations;
mod generator;
mod outline;
mod sitemap;
