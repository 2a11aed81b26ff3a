//! Batches small messages that were published to one topic in a row. They reach each subscriber as
//! one chunk, so that a thousand subscribers are visited once, and not once for each message.

use handoff_wire::window;

use crate::peer::Chunk;

const MAX_MESSAGE_BYTES: usize = 2048;
const MAX_COST: usize = 16 * 1024;
/// The value that marks a chunk as a burst. Other chunks have their opcode there, which is never 0.
const VALUE: u32 = 0;

/// A batch of small published messages that is still being filled. `into_chunk` packs it for the
/// subscribers, and `messages_in` unpacks it.
#[derive(Default)]
pub(super) struct Burst {
    /// The packed messages. Each is its opcode, its length in two bytes, and then its payload.
    bytes: Vec<u8>,
    cost: usize,
}

impl Burst {
    pub fn takes(message: &[u8]) -> bool {
        message.len() <= MAX_MESSAGE_BYTES
    }

    pub fn is_full(&self) -> bool {
        self.cost >= MAX_COST
    }

    pub fn add(&mut self, opcode: u32, message: &[u8]) {
        self.bytes.push(opcode as u8);
        self.bytes.extend((message.len() as u16).to_ne_bytes());
        self.bytes.extend(message);
        self.cost += message.len() + window::CHUNK_COST as usize;
    }

    pub fn into_chunk(self) -> Chunk {
        Chunk::new(VALUE, self.bytes.into()).with_cost(self.cost)
    }
}

/// Returns the opcode and payload of each message, if `chunk` is a burst.
pub(crate) fn messages_in(chunk: &Chunk) -> Option<impl Iterator<Item = (u8, &[u8])>> {
    let mut rest = &chunk.bytes[..];
    (chunk.value == VALUE).then_some(std::iter::from_fn(move || {
        let (&[opcode, first, second], after) = rest.split_first_chunk()?;
        let (message, after) =
            after.split_at_checked(u16::from_ne_bytes([first, second]).into())?;
        rest = after;
        Some((opcode, message))
    }))
}
