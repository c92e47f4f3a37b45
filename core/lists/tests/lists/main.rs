mod clicks;
mod csv_writer;
mod exports;
mod limits;
mod plain;
mod sitemaps;
mod support;
mod tables;
