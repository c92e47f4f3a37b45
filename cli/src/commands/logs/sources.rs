//! The files that `logs` is given, and those within the folders that it is given.

use crate::files::{is_stdin, read_error};
use anyhow::Result;
use indicatif::ProgressBar;
use robotscope_logs::{Source, Stream};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Each with its size.
pub fn list(paths: &[PathBuf]) -> Result<Vec<(PathBuf, u64)>> {
    let mut found = Vec::new();
    for path in paths {
        if is_stdin(path) || !path.is_dir() {
            found.push((path.clone(), size(path)?));
            continue;
        }
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
            let entry = entry.map_err(|error| {
                let place = error.path().unwrap_or(path).to_owned();
                read_error(&place, &error.into())
            })?;
            // A pipe or a socket among the logs would be waited for without end.
            if entry.file_type().is_file() {
                found.push((entry.path().to_owned(), size(entry.path())?));
            }
        }
    }
    Ok(found)
}

/// 0 for standard input.
fn size(path: &Path) -> Result<u64> {
    let size = || path.metadata().map(|it| it.len()).map_err(|error| read_error(path, &error));
    if is_stdin(path) { Ok(0) } else { size() }
}

pub fn open(path: &Path, bar: &ProgressBar) -> Result<Box<dyn Source>> {
    if is_stdin(path) {
        return Ok(Box::new(Stream(bar.wrap_read(io::stdin()))));
    }
    let file = File::open(path).map_err(|error| read_error(path, &error))?;
    Ok(Box::new(Counted { file, bar: bar.clone() }))
}

/// The bar's own wrapper would jump to wherever a ZIP file seeks.
struct Counted {
    file: File,
    bar: ProgressBar,
}

impl io::Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer).inspect(|&length| self.bar.inc(length as u64))
    }
}

impl io::Seek for Counted {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
