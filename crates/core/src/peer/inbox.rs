//! The queue of chunks that JS has sent and the protocol has yet to take.

use std::collections::VecDeque;

use bytes::Bytes;
use handoff_wire::window;
use http::HeaderMap;

use super::window::Window;

const CHUNK_COST: usize = window::CHUNK_COST as usize;
/// The capacity that an empty queue keeps after a burst.
const KEPT_CHUNKS: usize = 16;

/// The content of a `Data` message: more of a body, or a WebSocket's message. Clones share the
/// bytes.
#[derive(Clone)]
pub(crate) struct Chunk {
    /// The `value` of the `Data` message, which for a WebSocket holds the opcode.
    pub value: u32,
    pub bytes: Bytes,
    /// The credit that JS paid, where that does not follow from the length: for a chunk that
    /// combines several messages, or that another thread published.
    cost: Option<u32>,
}

impl Chunk {
    pub fn new(value: u32, bytes: Bytes) -> Self {
        Self { value, bytes, cost: None }
    }

    pub fn with_cost(self, cost: usize) -> Self {
        Self { cost: Some(cost as u32), ..self }
    }

    /// Returns whether another thread published the chunk, in which case the subscriber's thread
    /// has paid no credit for it.
    pub fn is_foreign(&self) -> bool {
        self.cost == Some(0)
    }

    fn cost(&self) -> usize {
        self.cost.map_or(self.bytes.len() + CHUNK_COST, |cost| cost as usize)
    }
}

/// The chunks and trailers that JS has sent on one exchange, which owns the inbox. Taking a chunk
/// earns JS its credit back in `window`.
#[derive(Default)]
pub(super) struct Inbox {
    chunks: VecDeque<Chunk>,
    pub trailers: Option<Box<HeaderMap>>,
    pub window: Window,
}

impl Inbox {
    pub fn is_empty(&self) -> bool {
        self.chunks.is_empty() && self.trailers.is_none()
    }

    /// Returns the total length of the queued chunks.
    pub fn bytes(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.bytes.len()).sum()
    }

    pub fn push(&mut self, chunk: Chunk) {
        self.chunks.push_back(chunk);
    }

    pub fn pop(&mut self, max_bytes: usize) -> Option<Chunk> {
        let first = self.chunks.front_mut()?;
        let (cost, chunk) = match first.bytes.len() > max_bytes {
            true => (max_bytes, Chunk::new(0, first.bytes.split_to(max_bytes))),
            false => (first.cost(), self.chunks.pop_front()?),
        };
        if self.chunks.is_empty() {
            self.chunks.shrink_to(KEPT_CHUNKS);
        }
        self.window.note_taken(cost);
        Some(chunk)
    }
}
