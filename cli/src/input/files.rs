//! Files that the user names, and what is said when they cannot be read or written.

use crate::escape::without_credentials;
use crate::i18n::{say, word};
use anyhow::{Result, anyhow};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// How messages call a file.
pub fn name(path: &Path) -> String {
    let given = if is_stdin(path) { "<stdin>".into() } else { path.to_string_lossy() };
    without_credentials(&given).into_owned()
}

/// At most `limit` bytes of a file or standard input.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = if is_stdin(path) {
        io::stdin().take(limit as u64).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| {
            bytes.reserve(file.metadata()?.len().min(limit as u64) as usize);
            file.take(limit as u64).read_to_end(&mut bytes)
        })
    };
    read.map_err(|error| file_error("cli.error.read", path, &error))?;
    Ok(bytes)
}

pub fn file_error(key: &str, path: &Path, error: &io::Error) -> anyhow::Error {
    let reason = match error.kind() {
        ErrorKind::NotFound => word("cli.error.notFound").to_owned(),
        ErrorKind::PermissionDenied => word("cli.error.denied").to_owned(),
        ErrorKind::IsADirectory => word("cli.error.isFolder").to_owned(),
        _ => error.to_string(),
    };
    anyhow!(say(key, &[("name", &name(path)), ("reason", &reason)]))
}
