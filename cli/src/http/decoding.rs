//! Unpacks a body as a browser does. reqwest would pass on `GZIP`, `x-gzip` and `gzip, gzip` still
//! packed, and fail on a newline after the packed bytes.

use flate2::bufread::{DeflateDecoder, GzDecoder, ZlibDecoder};
use reqwest::header::{CONTENT_ENCODING, HeaderMap};
use std::io::{self, BufRead, BufReader, Read};

pub const ACCEPTED: &str = "gzip, deflate, br";

/// Each layer has a window of its own in memory.
const MAX_LAYERS: usize = 4;
const MIN_PACKED_BYTES: usize = 1 << 20;
const GZIP_MARK: u8 = 0x1F;
const BUFFER_BYTES: usize = 8 * 1024;

type Body<'a> = Box<dyn Read + 'a>;

/// Of which `limit` bytes will be read.
pub fn unpacked<'a>(
    body: impl Read + 'a,
    headers: &HeaderMap,
    limit: usize,
) -> io::Result<Body<'a>> {
    let values = headers.get_all(CONTENT_ENCODING).iter();
    let layers: Vec<_> = values.flat_map(|it| it.as_bytes().split(|&byte| byte == b',')).collect();
    if layers.len() > MAX_LAYERS {
        return Err(io::Error::other(format!("{} content encodings", layers.len())));
    }
    // A layer can unpack to gigabytes of which the next makes nothing, and no deadline would end that.
    let bounded =
        |body| Box::new(Bounded { body, left: limit.saturating_mul(2).max(MIN_PACKED_BYTES) });
    layers
        .into_iter()
        .rev()
        .try_fold(Box::new(body) as Body, |body, it| unpack_layer(bounded(body), it))
}

fn unpack_layer<'a>(body: Body<'a>, encoding: &[u8]) -> io::Result<Body<'a>> {
    let mut body = BufReader::new(body);
    // Servers label an empty file as packed too.
    let Some(&first) = body.fill_buf()?.first() else { return Ok(Box::new(body)) };
    Ok(match encoding.trim_ascii().to_ascii_lowercase().as_slice() {
        b"gzip" | b"x-gzip" => Box::new(GzipMembers(Some(GzDecoder::new(body)))),
        // A deflate body should start with a zlib header, whose first byte is 0x?8. Some servers
        // leave the header out.
        b"deflate" if first & 0x0F == 8 => Box::new(ZlibDecoder::new(body)),
        b"deflate" => Box::new(DeflateDecoder::new(body)),
        b"br" => Box::new(brotli_decompressor::Decompressor::new(body, BUFFER_BYTES)),
        b"zstd" => Box::new(zstd::Decoder::with_buffer(body)?),
        // Such as `identity` or `utf-8`. The core notices if the body is packed after all.
        _ => Box::new(body),
    })
}

/// Fails where `Take` would end, since what is cut short must not pass for whole.
struct Bounded<'a> {
    body: Body<'a>,
    left: usize,
}

impl Read for Bounded<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let read = self.body.read(into)?;
        let too_long = || io::Error::other("packed data that unpacks to next to nothing");
        self.left = self.left.checked_sub(read).ok_or_else(too_long)?;
        Ok(read)
    }
}

/// Reads one member after another, and passes over anything else that follows, such as the
/// comment that a caching plugin appends.
struct GzipMembers<R>(Option<GzDecoder<R>>);

impl<R: BufRead> Read for GzipMembers<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        while let Some(mut member) = self.0.take() {
            let read = member.read(into)?;
            if read > 0 || into.is_empty() {
                self.0 = Some(member);
                return Ok(read);
            }
            let mut rest = member.into_inner();
            if rest.fill_buf()?.first() == Some(&GZIP_MARK) {
                self.0 = Some(GzDecoder::new(rest));
            }
        }
        Ok(0)
    }
}
