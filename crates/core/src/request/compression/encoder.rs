//! The three libraries, behind one interface.

use std::io::{self, Write};
use std::mem::take;

use bytes::Bytes;
use flate2::write::GzEncoder;

use crate::config::Coding;

/// 256 KiB, which bounds what a slow client's stream holds.
const WINDOW_BITS: u32 = 18;
const BROTLI_BUFFER_BYTES: usize = 16 * 1024;

pub(super) enum Encoder {
    Gzip(GzEncoder<Vec<u8>>),
    Brotli(Box<brotli::CompressorWriter<Vec<u8>>>),
    Zstd(zstd::Encoder<'static, Vec<u8>>),
}

impl Encoder {
    /// With the whole `length`, it takes only the memory that this needs.
    pub fn new(coding: Coding, level: u32, length: Option<usize>) -> io::Result<Self> {
        Ok(match coding {
            Coding::Gzip => Self::Gzip(GzEncoder::new(Vec::new(), flate2::Compression::new(level))),
            Coding::Brotli => {
                let bits = length.map_or(WINDOW_BITS, |_| 16);
                let writer =
                    brotli::CompressorWriter::new(vec![], BROTLI_BUFFER_BYTES, level, bits);
                Self::Brotli(writer.into())
            }
            Coding::Zstd => {
                let mut encoder = zstd::Encoder::new(Vec::new(), level as i32)?;
                encoder.window_log(WINDOW_BITS)?;
                encoder.set_pledged_src_size(length.map(|length| length as u64))?;
                Self::Zstd(encoder)
            }
        })
    }

    /// Gives all that the client needs to read these pieces now.
    pub fn flush(&mut self, pieces: &[Bytes]) -> io::Result<Bytes> {
        pieces.iter().try_for_each(|piece| self.writer().write_all(piece))?;
        self.writer().flush()?;
        let output = match self {
            Self::Gzip(encoder) => encoder.get_mut(),
            Self::Brotli(encoder) => encoder.get_mut(),
            Self::Zstd(encoder) => encoder.get_mut(),
        };
        Ok(take(output).into())
    }

    pub fn finish(mut self, pieces: &[Bytes]) -> io::Result<Bytes> {
        pieces.iter().try_for_each(|piece| self.writer().write_all(piece))?;
        let output = match self {
            Self::Gzip(encoder) => encoder.finish()?,
            Self::Brotli(encoder) => encoder.into_inner(),
            Self::Zstd(encoder) => encoder.finish()?,
        };
        Ok(output.into())
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Gzip(encoder) => encoder,
            Self::Brotli(encoder) => encoder,
            Self::Zstd(encoder) => encoder,
        }
    }
}
