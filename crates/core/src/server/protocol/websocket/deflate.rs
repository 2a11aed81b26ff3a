//! Implements permessage-deflate (RFC 7692). Each message is compressed by itself, so that a quiet
//! socket holds no compression state, and a published message is compressed once for all its
//! subscribers.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};

use bytes::Bytes;
use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress, Status};
use handoff_engine::Input;

/// The bytes that end every flush, and that are therefore left off the wire.
pub(super) const TAIL: [u8; 4] = [0, 0, 0xff, 0xff];
/// The bytes that are inflated at a time, and so the most by which a message can overrun its limit.
const STEP_BYTES: usize = 16 * 1024;
const MAX_REMEMBERED: usize = 64;
const MAX_REMEMBERED_BYTES: usize = 2 * 1024 * 1024;

thread_local! {
    /// One reusable compressor for each window size, keyed by the window's bits.
    static COMPRESSORS: RefCell<HashMap<u8, Compress>> = RefCell::default();
    /// The chunks that were encoded lately, each with its window's bits and its frames. Holding a
    /// chunk keeps its address from being reused.
    static REMEMBERED: RefCell<VecDeque<(Bytes, u8, Bytes)>> = RefCell::default();
}

pub(super) fn deflate(message: &[u8], window_bits: u8) -> Vec<u8> {
    COMPRESSORS.with_borrow_mut(|all| {
        let make = || Compress::new_with_window_bits(Compression::default(), false, window_bits);
        let compressor = all.entry(window_bits).or_insert_with(make);
        compressor.reset();
        let mut output = Vec::new();
        // A flush is complete once it leaves room in the output.
        while output.len() == output.capacity() {
            output.reserve(message.len() / 2 + 64);
            let rest = &message[compressor.total_in() as usize..];
            // The compressor fails only if it is misused.
            compressor.compress_vec(rest, &mut output, FlushCompress::Sync).ok();
        }
        output.truncate(output.len().saturating_sub(TAIL.len()));
        output
    })
}

/// Returns the frames for `chunk`. `encode` is called only if no other subscriber has just had this
/// very chunk with the same window.
pub(super) fn once_for(chunk: &Bytes, window_bits: u8, encode: impl FnOnce() -> Bytes) -> Bytes {
    REMEMBERED.with_borrow_mut(|all| {
        let is_same = |(own, bits, _): &&(Bytes, u8, Bytes)| {
            std::ptr::eq(&own[..], &chunk[..]) && *bits == window_bits
        };
        if let Some((.., frames)) = all.iter().find(is_same) {
            return frames.clone();
        }
        let frames = encode();
        if !chunk.is_unique() && !chunk.is_empty() {
            all.push_front((chunk.clone(), window_bits, frames.clone()));
            all.truncate(MAX_REMEMBERED);
            let mut total = 0;
            all.retain(|(chunk, ..)| {
                total += chunk.len();
                total <= MAX_REMEMBERED_BYTES
            });
        }
        frames
    })
}

/// Why a compressed message cannot be inflated: its data is invalid, or it exceeds the size limit.
pub(super) enum InflateError {
    Damaged,
    TooLarge,
}

/// The decompression state of one message. No context is kept between messages.
pub(super) struct Inflater(Decompress);

impl Inflater {
    pub fn new() -> Self {
        Self(Decompress::new(false))
    }

    /// Inflates `input` onto the end of `output`, and fails as soon as `output` is longer than
    /// `limit`.
    pub fn inflate(
        &mut self,
        mut input: &[u8],
        output: &mut Input,
        limit: usize,
    ) -> Result<(), InflateError> {
        let mut step = [0; STEP_BYTES];
        loop {
            let before = (self.0.total_in(), self.0.total_out());
            let status = self.0.decompress(input, &mut step, FlushDecompress::Sync);
            let (read, written) = (self.0.total_in() - before.0, self.0.total_out() - before.1);
            input = &input[read as usize..];
            output.append(&step[..written as usize]);
            match status.or(Err(InflateError::Damaged))? {
                _ if output.len() > limit => return Err(InflateError::TooLarge),
                // A sender may mark a block as final, and go on (RFC 7692 section 7.2.3.4).
                Status::StreamEnd => self.0.reset(false),
                _ if read == 0 && written == 0 => return Ok(()),
                _ => {}
            }
        }
    }
}
