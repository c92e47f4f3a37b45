//! A Zstandard file, which may have many frames. The library reads one at a time.

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};
use std::io::{self, BufRead, BufReader, Read};

pub fn is_zstandard(start: &[u8]) -> bool {
    matches!(start, [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..])
}

pub struct Zstandard<R> {
    packed: BufReader<R>,
    frame: FrameDecoder,
}

impl<R: Read> Zstandard<R> {
    pub fn new(packed: R) -> Self {
        Self { packed: BufReader::new(packed), frame: FrameDecoder::new() }
    }

    /// Returns whether there was another.
    fn start_frame(&mut self) -> io::Result<bool> {
        let sum = self.frame.get_checksum_from_data();
        if sum.is_some() && sum != self.frame.get_calculated_checksum() {
            return Err(io::ErrorKind::InvalidData.into());
        }
        while !self.packed.fill_buf()?.is_empty() {
            match self.frame.reset(&mut self.packed) {
                Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                    length,
                    ..
                })) => {
                    _ = io::copy(&mut self.packed.by_ref().take(length.into()), &mut io::sink())?
                }
                started => return started.map(|()| true).map_err(io::Error::other),
            }
        }
        Ok(false)
    }
}

impl<R: Read> Read for Zstandard<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.frame.can_collect() == 0 {
            if !self.frame.is_finished() {
                let one = BlockDecodingStrategy::UptoBlocks(1);
                self.frame.decode_blocks(&mut self.packed, one).map_err(io::Error::other)?;
            } else if !self.start_frame()? {
                return Ok(0);
            }
        }
        self.frame.read(buffer)
    }
}
