//! From a file that may be packed, or an archive of such files, to the logs in it.

mod source;
mod tar;
mod zip;
mod zstandard;

pub use source::{Source, Stream};

use self::tar::{BLOCK_BYTES, Tar, is_tar};
use self::zip::Zip;
use bzip2::read::MultiBzDecoder;
use flate2::read::MultiGzDecoder;
use robotscope_lists::bytes::GZIP_MARK;
use robotscope_lists::limits::MEGABYTE;
use source::Entry;
use std::io::{self, Cursor, Read, Seek};
use zstandard::{Zstandard, is_zstandard};

/// A ZIP file may hold a `.tar.gz` of gzip files. This allows some more, and stops a file that holds itself.
const MAX_LAYERS: usize = 6;
/// Of a ZIP file that cannot be read where it lies, as within another archive.
const MAX_HELD_BYTES: usize = 64 * MEGABYTE;
/// xz, 7-Zip, RAR, LZ4 and Parquet.
const OTHER_MARKS: [&[u8]; 5] = [b"\xFD7zX", b"7z\xBC\xAF", b"Rar!", b"\x04\x22\x4D\x18", b"PAR1"];

pub enum Content {
    Text(Box<dyn Read>),
    /// In a way that we cannot undo.
    PackedOtherwise,
    Workbook,
    Damaged,
}

enum Archive {
    Zip(Zip),
    Tar(Tar),
}

struct Open {
    name: String,
    archive: Archive,
    layers: usize,
}

/// The archives that are being read, the outermost first.
#[derive(Default)]
pub struct Unpacker(Vec<Open>);

impl Unpacker {
    /// `None` if it is an archive, whose files [`Self::next`] gives, or no file of the user's.
    pub fn open(&mut self, name: &str, source: Box<dyn Source>) -> Option<Content> {
        self.unpack(name, source, 0).unwrap_or(Some(Content::Damaged))
    }

    pub fn has_more(&self) -> bool {
        !self.0.is_empty()
    }

    /// Takes one step in the innermost archive, which need not bring a file.
    pub fn next(&mut self) -> Option<(String, Content)> {
        let open = self.0.last_mut()?;
        let entry = match &mut open.archive {
            Archive::Zip(zip) => zip.next_entry(),
            Archive::Tar(tar) => tar.next_entry(),
        };
        let Ok(Some(Entry { name, bytes })) = entry else {
            let ended = self.0.pop()?;
            return entry.is_err().then_some((ended.name, Content::Damaged));
        };
        let (name, layers) =
            (format!("{}/{}", open.name, name.trim_start_matches("./")), open.layers);
        let Some(bytes) = bytes else { return Some((name, Content::PackedOtherwise)) };
        let content = self.unpack(&name, Box::new(Stream(bytes)), layers);
        Some((name, content.unwrap_or(Some(Content::Damaged))?))
    }

    fn unpack(
        &mut self,
        name: &str,
        mut source: Box<dyn Source>,
        layers: usize,
    ) -> io::Result<Option<Content>> {
        if is_clutter(name) {
            return Ok(None);
        }
        let mut start = Vec::new();
        let is_damaged = source.by_ref().take(BLOCK_BYTES as u64).read_to_end(&mut start).is_err();
        if layers > MAX_LAYERS || OTHER_MARKS.iter().any(|mark| start.starts_with(mark)) {
            return Ok(Some(Content::PackedOtherwise));
        }
        let is_zip = start.starts_with(b"PK\x03\x04") || start.starts_with(b"PK\x05\x06");
        if is_zip && source.rewind().is_ok() {
            return self.enter_zip(name, source, layers);
        }
        let rest: Box<dyn Read> = if is_damaged { Box::new(Failing) } else { source };
        let bytes = Cursor::new(start.clone()).chain(rest);
        let unpacked: Box<dyn Read> = match &start[..] {
            _ if is_zip => {
                let mut held = Vec::new();
                if bytes.take(MAX_HELD_BYTES as u64 + 1).read_to_end(&mut held)? > MAX_HELD_BYTES {
                    return Ok(Some(Content::PackedOtherwise));
                }
                return self.enter_zip(name, Box::new(Cursor::new(held)), layers);
            }
            start if is_tar(start) => {
                let archive = Archive::Tar(Tar::open(Box::new(Stream(bytes))));
                self.0.push(Open { name: name.to_owned(), archive, layers: layers + 1 });
                return Ok(None);
            }
            start if start.starts_with(GZIP_MARK) => Box::new(MultiGzDecoder::new(bytes)),
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => Box::new(MultiBzDecoder::new(bytes)),
            start if is_zstandard(start) => Box::new(Zstandard::new(bytes)),
            _ => return Ok(Some(Content::Text(Box::new(bytes)))),
        };
        self.unpack(name, Box::new(Stream(unpacked)), layers + 1)
    }

    fn enter_zip(
        &mut self,
        name: &str,
        source: Box<dyn Source>,
        layers: usize,
    ) -> io::Result<Option<Content>> {
        let zip = Zip::open(source)?;
        if zip.is_workbook() {
            return Ok(Some(Content::Workbook));
        }
        self.0.push(Open { name: name.to_owned(), archive: Archive::Zip(zip), layers: layers + 1 });
        Ok(None)
    }
}

/// What macOS and Windows leave in folders and archives.
fn is_clutter(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.starts_with("._") || matches!(name, ".DS_Store" | "Thumbs.db" | "desktop.ini")
}

/// Stands for the rest of a file that failed within its first block, so that those lines still count.
struct Failing;

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::InvalidData.into())
    }
}
