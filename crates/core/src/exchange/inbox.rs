//! The chunks that JS has sent and the protocol has yet to take, and the credit that they stand for.

use std::collections::VecDeque;

use bytes::Bytes;
use handoff_wire::{Header, flags, window};

use super::ResponseHead;
use super::window::Window;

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

    fn cost(&self) -> usize {
        self.cost.map_or(self.bytes.len() + CHUNK_COST, |cost| cost as usize)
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
    pub window: Window,
}

impl Inbox {
    pub fn is_empty(&self) -> bool {
        self.chunks.is_empty() && self.trailers.is_none()
    }

    /// The length of the chunks that wait.
    pub fn bytes(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.bytes.len()).sum()
    }

    pub fn push(&mut self, chunk: Chunk) {
        self.chunks.push_back(chunk);
    }

    pub fn pop(&mut self, largest: usize) -> Option<Chunk> {
        let first = self.chunks.front_mut()?;
        let (cost, chunk) = match first.bytes.len() > largest {
            true => (largest, first.bytes.split_to(largest).into()),
            false => (first.cost(), self.chunks.pop_front()?),
        };
        if self.chunks.is_empty() {
            self.chunks.shrink_to(KEPT_CHUNKS);
        }
        self.window.note_taken(cost);
        Some(chunk)
    }
}
