//! A log's text, a piece at a time.

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::io::{self, Cursor, Read};

const PIECE_BYTES: usize = 64 * 1024;

pub struct Text {
    bytes: Box<dyn Read>,
    /// Only for UTF-16. Other text stays bytes, since a request may hold any.
    decoder: Option<Decoder>,
    piece: Vec<u8>,
    decoded: String,
    has_begun: bool,
}

impl Text {
    pub fn open(mut bytes: Box<dyn Read>) -> io::Result<Self> {
        let mut start = Vec::new();
        bytes.by_ref().take(4).read_to_end(&mut start)?;
        let (encoding, mark) = Encoding::for_bom(&start).unwrap_or(match start[..] {
            [1..=127, 0, 1..=127, 0] => (UTF_16LE, 0),
            [0, 1..=127, 0, 1..=127] => (UTF_16BE, 0),
            _ => (UTF_8, 0),
        });
        Ok(Self {
            bytes: Box::new(Cursor::new(start.split_off(mark)).chain(bytes)),
            decoder: (encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling()),
            piece: vec![0; PIECE_BYTES],
            decoded: String::new(),
            has_begun: false,
        })
    }

    /// `None` at the end.
    pub fn next_piece(&mut self) -> io::Result<Option<&[u8]>> {
        let length = self.bytes.read(&mut self.piece)?;
        let piece = &self.piece[..length];
        if length == 0 {
            return Ok(None);
        }
        let Some(decoder) = &mut self.decoder else {
            // A log that was emptied while its server wrote on starts with as many zeros as it had bytes.
            let zeros = piece.iter().take_while(|&&byte| byte == 0 && !self.has_begun).count();
            self.has_begun |= zeros < length;
            return Ok(Some(&piece[zeros..]));
        };
        self.decoded.clear();
        self.decoded.reserve(2 * PIECE_BYTES);
        _ = decoder.decode_to_string(piece, &mut self.decoded, false);
        Ok(Some(self.decoded.as_bytes()))
    }
}
