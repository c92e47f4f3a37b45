//! The entries of a tar file.

use super::source::{Entry, Shared, Source};
use ::tar::Archive;
use std::cell::Cell;
use std::io::{self, Read};
use std::rc::Rc;

pub const BLOCK_BYTES: usize = 512;
/// Of a long name and other attributes, which the library holds in memory.
const MAX_HEADER_BYTES: u64 = 1 << 20;

pub fn is_tar(start: &[u8]) -> bool {
    start.len() == BLOCK_BYTES && start[257..].starts_with(b"ustar") && start.contains(&0)
}

pub struct Tar {
    bytes: Shared,
    /// What is left of the last entry.
    unread: Rc<Cell<u64>>,
    padding: u64,
}

impl Tar {
    pub fn open(source: Box<dyn Source>) -> Self {
        Self { bytes: Shared::new(source), unread: Rc::default(), padding: 0 }
    }

    pub fn next_entry(&mut self) -> io::Result<Option<Entry>> {
        loop {
            let rest = self.unread.take().saturating_add(self.padding);
            if io::copy(&mut self.bytes.by_ref().take(rest), &mut io::sink())? < rest {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            // What follows an entry is an archive too, and the library reads just its first header.
            let mut archive = Archive::new(self.bytes.clone().take(MAX_HEADER_BYTES));
            let Some(entry) = archive.entries()?.next().transpose()? else {
                // A whole archive ends in blocks of zeros, after which the checksum of gzip is due.
                let is_whole = archive.into_inner().limit() < MAX_HEADER_BYTES;
                io::copy(&mut self.bytes.by_ref().take(MAX_HEADER_BYTES), &mut io::sink())?;
                return if is_whole { Ok(None) } else { Err(io::ErrorKind::UnexpectedEof.into()) };
            };
            let kind = entry.header().entry_type();
            let size =
                if kind.is_gnu_sparse() { entry.header().entry_size()? } else { entry.size() };
            self.unread.set(size);
            self.padding = size.wrapping_neg() % BLOCK_BYTES as u64;
            if kind.is_file() || kind.is_contiguous() || kind.is_gnu_sparse() {
                let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
                let content = Content { bytes: self.bytes.clone(), unread: self.unread.clone() };
                return Ok(Some(Entry { name, bytes: Some(Box::new(content)) }));
            }
        }
    }
}

struct Content {
    bytes: Shared,
    unread: Rc<Cell<u64>>,
}

impl Read for Content {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.bytes.by_ref().take(self.unread.get()).read(buffer)?;
        self.unread.set(self.unread.get() - length as u64);
        Ok(length)
    }
}
