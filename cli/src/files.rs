//! Files that the user names, and the errors when they cannot be read or written.

use crate::escape::without_credentials;
use crate::i18n::t;
use anyhow::{Result, anyhow};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A file's name in messages.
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
    read.map_err(|error| read_error(path, &error))?;
    Ok(bytes)
}

pub fn read_error(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!(t!("cli.error.read", name = name(path), reason = reason(error)))
}

pub fn write_error(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!(t!("cli.error.write", name = name(path), reason = reason(error)))
}

fn reason(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => t!("cli.error.notFound").to_owned(),
        ErrorKind::PermissionDenied => t!("cli.error.denied").to_owned(),
        ErrorKind::IsADirectory => t!("cli.error.isFolder").to_owned(),
        _ => error.to_string(),
    }
}
