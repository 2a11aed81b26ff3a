//! The chunks that JS has sent and the protocol has yet to take, and the credit that they stand for.

use std::collections::VecDeque;

use bytes::Bytes;
use handoff_wire::{Header, flags, window};

use super::ResponseHead;

const WINDOW: usize = window::FROM_JS as usize;
const WIDE_WINDOW: usize = 4 * WINDOW;
const CHUNK_COST: usize = window::CHUNK_COST as usize;
/// What an empty queue keeps of the room that a burst gave it.
const KEPT_CHUNKS: usize = 16;

#[derive(Clone, Default)]
pub(crate) struct Chunk {
    /// As in its `Data` message.
    pub value: u32,
    pub bytes: Bytes,
    pub wants_receipt: bool,
    /// The credit that it stands for, if it is several messages.
    pub(super) cost: Option<u32>,
}

impl Chunk {
    pub(super) fn new(header: Header, value: u32, bytes: Bytes) -> Self {
        Self { value, bytes, wants_receipt: header.has(flags::RECEIPT), cost: None }
    }
}

impl From<Bytes> for Chunk {
    fn from(bytes: Bytes) -> Self {
        Self { bytes, ..Self::default() }
    }
}

#[derive(Default)]
pub(super) struct Inbox {
    chunks: VecDeque<Chunk>,
    pub trailers: Option<Box<ResponseHead>>,
    /// Credit that JS has earned back, saved up to make one message of it.
    earned: usize,
    is_wide: bool,
}

impl Inbox {
    pub fn is_empty(&self) -> bool {
        self.chunks.is_empty() && self.trailers.is_none()
    }

    pub fn wants_receipt(&self) -> bool {
        self.chunks.iter().any(|chunk| chunk.wants_receipt)
    }

    pub fn push(&mut self, chunk: Chunk) {
        self.chunks.push_back(chunk);
    }

    pub fn pop(&mut self, largest: usize) -> Option<Chunk> {
        let first = self.chunks.front_mut()?;
        let (chunk, cost) = match first.bytes.len() {
            length if length > largest => (first.bytes.split_to(largest).into(), largest),
            length => (self.chunks.pop_front()?, length + CHUNK_COST),
        };
        if self.chunks.is_empty() {
            self.chunks.shrink_to(KEPT_CHUNKS);
        }
        self.earned += chunk.cost.map_or(cost, |cost| cost as usize);
        Some(chunk)
    }

    /// `None` until it is worth a message.
    pub fn take_credit(&mut self) -> Option<u32> {
        let least = if self.is_wide { WIDE_WINDOW / 2 } else { WINDOW / 4 };
        // JS reads a message's value as a signed number.
        let credit = Some(self.earned.min(i32::MAX as usize)).filter(|&credit| credit >= least)?;
        self.earned -= credit;
        Some(credit as u32)
    }

    pub fn widen_window(&mut self) {
        self.earned += WIDE_WINDOW - WINDOW;
        self.is_wide = true;
    }
}
