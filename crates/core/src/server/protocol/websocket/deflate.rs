//! permessage-deflate (RFC 7692). Each message is compressed by itself, so that a quiet socket
//! holds no memory for it, and a published message is compressed once for all its subscribers.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};

use bytes::Bytes;
use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress, Status};
use handoff_engine::Input;

/// What every flush ends with, and so is left off the wire.
pub(super) const TAIL: [u8; 4] = [0, 0, 0xff, 0xff];
/// Inflated at a time, and so the most by which a message can overrun its limit.
const STEP_BYTES: usize = 16 * 1024;
const MAX_REMEMBERED: usize = 64;
const MAX_REMEMBERED_BYTES: usize = 2 * 1024 * 1024;

thread_local! {
    /// By the bits of their window.
    static COMPRESSORS: RefCell<HashMap<u8, Compress>> = RefCell::default();
    /// A chunk, the window, and its frames. Holding the chunk keeps its address from being reused.
    static REMEMBERED: RefCell<VecDeque<(Bytes, u8, Bytes)>> = RefCell::default();
}

pub(super) fn deflate(message: &[u8], window_bits: u8) -> Vec<u8> {
    COMPRESSORS.with_borrow_mut(|all| {
        let make = || Compress::new_with_window_bits(Compression::default(), false, window_bits);
        let compressor = all.entry(window_bits).or_insert_with(make);
        compressor.reset();
        let mut output = Vec::new();
        // A flush is complete once it leaves room.
        while output.len() == output.capacity() {
            output.reserve(message.len() / 2 + 64);
            let rest = &message[compressor.total_in() as usize..];
            // It fails only if it is misused.
            compressor.compress_vec(rest, &mut output, FlushCompress::Sync).ok();
        }
        output.truncate(output.len().saturating_sub(TAIL.len()));
        output
    })
}

/// Gives what `encode` gave for this very chunk, if another subscriber has just had it.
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

pub(super) enum InflateError {
    Damaged,
    TooLarge,
}

/// For one message.
pub(super) struct Inflater(Decompress);

impl Inflater {
    pub fn new() -> Self {
        Self(Decompress::new(false))
    }

    /// It stops as soon as `output` is past `limit`.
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
                // A sender may mark a block as final, and go on (section 7.2.3.4).
                Status::StreamEnd => self.0.reset(false),
                _ if read == 0 && written == 0 => return Ok(()),
                _ => {}
            }
        }
    }
}
