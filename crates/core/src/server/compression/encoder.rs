//! Puts the gzip, Brotli and Zstandard libraries behind one interface.

use std::io::{self, Write};
use std::mem::take;

use bytes::Bytes;
use flate2::write::GzEncoder;
use zstd::zstd_safe::CParameter;

use crate::server::config::Coding;

/// The window sizes, as powers of two, for a body that is compressed in one go.
const WHOLE_WINDOW_BITS: u32 = 18;
const SMALL_WINDOW_BITS: u32 = 16;
/// The sizes, as powers of two, that hold a streamed body's encoder to about 1 MiB. The body keeps
/// its encoder for as long as its client stalls.
const STREAM_WINDOW_BITS: u32 = 16;
const STREAM_ZSTD_TABLE_BITS: u32 = 15;
/// Brotli's tables cannot be sized apart from its level, and reach 32 MiB above this level.
const MAX_STREAM_BROTLI_LEVEL: u32 = 4;
/// The brotli crate keeps 12 bytes for each byte of input between two flushes.
const MAX_BROTLI_UNFLUSHED_BYTES: usize = 16 * 1024;
const BROTLI_BUFFER_BYTES: usize = 16 * 1024;

/// The compression state of one body, with the output that has not been taken yet. Its methods do
/// their work on the calling thread.
pub(super) enum Encoder {
    Gzip(GzEncoder<Vec<u8>>),
    Brotli(Box<brotli::CompressorWriter<Vec<u8>>>),
    Zstd(zstd::Encoder<'static, Vec<u8>>),
}

impl Encoder {
    /// Compresses a whole body, at the full level since nothing is kept afterwards.
    pub fn encode(coding: Coding, level: u32, pieces: &[Bytes]) -> io::Result<Bytes> {
        let length: usize = pieces.iter().map(Bytes::len).sum();
        let bits =
            if length <= 1 << SMALL_WINDOW_BITS { SMALL_WINDOW_BITS } else { WHOLE_WINDOW_BITS };
        let mut encoder = Self::new(coding, level, bits)?;
        if let Self::Zstd(encoder) = &mut encoder {
            encoder.set_pledged_src_size(Some(length as u64))?;
        }
        encoder.finish(pieces)
    }

    pub fn for_stream(coding: Coding, level: u32) -> io::Result<Self> {
        let level = match coding {
            Coding::Brotli => level.min(MAX_STREAM_BROTLI_LEVEL),
            Coding::Gzip | Coding::Zstd => level,
        };
        let mut encoder = Self::new(coding, level, STREAM_WINDOW_BITS)?;
        if let Self::Zstd(encoder) = &mut encoder {
            encoder.set_parameter(CParameter::HashLog(STREAM_ZSTD_TABLE_BITS))?;
            encoder.set_parameter(CParameter::ChainLog(STREAM_ZSTD_TABLE_BITS))?;
        }
        Ok(encoder)
    }

    fn new(coding: Coding, level: u32, window_bits: u32) -> io::Result<Self> {
        Ok(match coding {
            Coding::Gzip => Self::Gzip(GzEncoder::new(Vec::new(), flate2::Compression::new(level))),
            Coding::Brotli => {
                let writer =
                    brotli::CompressorWriter::new(vec![], BROTLI_BUFFER_BYTES, level, window_bits);
                Self::Brotli(writer.into())
            }
            Coding::Zstd => {
                let mut encoder = zstd::Encoder::new(Vec::new(), level as i32)?;
                encoder.window_log(window_bits)?;
                Self::Zstd(encoder)
            }
        })
    }

    /// Compresses `pieces`, and returns all the output that the client needs to decode them now.
    pub fn flush(&mut self, pieces: &[Bytes]) -> io::Result<Bytes> {
        let limit = match self {
            Self::Brotli(_) => MAX_BROTLI_UNFLUSHED_BYTES,
            Self::Gzip(_) | Self::Zstd(_) => usize::MAX,
        };
        let mut unflushed = 0;
        for part in pieces.iter().flat_map(|piece| piece.chunks(limit)) {
            if unflushed + part.len() > limit {
                self.writer().flush()?;
                unflushed = 0;
            }
            self.writer().write_all(part)?;
            unflushed += part.len();
        }
        self.writer().flush()?;
        let output = match self {
            Self::Gzip(encoder) => encoder.get_mut(),
            Self::Brotli(encoder) => encoder.get_mut(),
            Self::Zstd(encoder) => encoder.get_mut(),
        };
        Ok(without_spare_room(take(output)))
    }

    pub fn finish(mut self, pieces: &[Bytes]) -> io::Result<Bytes> {
        pieces.iter().try_for_each(|piece| self.writer().write_all(piece))?;
        let output = match self {
            Self::Gzip(encoder) => encoder.finish()?,
            Self::Brotli(encoder) => encoder.into_inner(),
            Self::Zstd(encoder) => encoder.finish()?,
        };
        Ok(without_spare_room(output))
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Gzip(encoder) => encoder,
            Self::Brotli(encoder) => encoder,
            Self::Zstd(encoder) => encoder,
        }
    }
}

/// Frees the unused capacity of `output`. The output may wait long for a slow client, and a vector
/// that has grown is up to half empty.
fn without_spare_room(output: Vec<u8>) -> Bytes {
    output.into_boxed_slice().into()
}
