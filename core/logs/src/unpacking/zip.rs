//! The entries of a ZIP file.

use super::source::{Entry, Shared, Source};
use ::zip::{CompressionMethod, ZipArchive};
use flate2::CrcReader;
use flate2::read::DeflateDecoder;
use std::io::{self, Read, Seek, SeekFrom};

pub struct Zip {
    bytes: Shared,
    archive: ZipArchive<Shared>,
    next: usize,
}

impl Zip {
    pub fn open(source: Box<dyn Source>) -> io::Result<Self> {
        let bytes = Shared::new(source);
        Ok(Self { archive: ZipArchive::new(bytes.clone())?, bytes, next: 0 })
    }

    /// Excel's and OpenOffice's files are ZIP files too.
    pub fn is_workbook(&self) -> bool {
        ["[Content_Types].xml", "mimetype"]
            .iter()
            .any(|it| self.archive.index_for_name(it).is_some())
    }

    pub fn next_entry(&mut self) -> io::Result<Option<Entry>> {
        while self.next < self.archive.len() {
            self.next += 1;
            let file = self.archive.by_index_raw(self.next - 1)?;
            if !file.is_file() {
                continue;
            }
            let name = String::from_utf8_lossy(file.name_raw()).into_owned();
            let start = file.data_start().ok_or(io::ErrorKind::InvalidData)?;
            self.bytes.seek(SeekFrom::Start(start))?;
            let packed = self.bytes.clone().take(file.compressed_size());
            let bytes: Box<dyn Read> = match file.compression() {
                _ if file.encrypted() => return Ok(Some(Entry { name, bytes: None })),
                CompressionMethod::Stored => Box::new(packed),
                CompressionMethod::Deflated => Box::new(DeflateDecoder::new(packed)),
                _ => return Ok(Some(Entry { name, bytes: None })),
            };
            let checked = Checked { bytes: CrcReader::new(bytes), sum: file.crc32() };
            return Ok(Some(Entry { name, bytes: Some(Box::new(checked)) }));
        }
        Ok(None)
    }
}

/// Fails at its end if the checksum is another.
struct Checked {
    bytes: CrcReader<Box<dyn Read>>,
    sum: u32,
}

impl Read for Checked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.bytes.read(buffer)?;
        let is_damaged = length == 0 && !buffer.is_empty() && self.bytes.crc().sum() != self.sum;
        if is_damaged { Err(io::ErrorKind::InvalidData.into()) } else { Ok(length) }
    }
}
