//! Small messages that were published to one topic in a row. They reach each subscriber as one
//! chunk, so that a thousand subscribers are visited once, and not once for each message.

use bytes::Bytes;
use handoff_wire::{Id, window};

use super::Chunk;

const LARGEST_MESSAGE: usize = 2048;
const LARGEST: usize = 16 * 1024;
/// The value of such a chunk. No opcode is 0.
const VALUE: u32 = 0;

pub(super) struct Burst {
    pub topic: u32,
    /// The one subscriber that does not get it.
    pub sender: Id,
    /// Each message is its opcode, its length in two bytes, and then itself.
    bytes: Vec<u8>,
    cost: usize,
}

impl Burst {
    pub fn takes(message: &[u8]) -> bool {
        message.len() <= LARGEST_MESSAGE
    }

    pub fn new(topic: u32, sender: Id) -> Self {
        Self { topic, sender, bytes: Vec::new(), cost: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.cost >= LARGEST
    }

    pub fn add(&mut self, opcode: u32, message: &[u8]) {
        self.bytes.push(opcode as u8);
        self.bytes.extend((message.len() as u16).to_ne_bytes());
        self.bytes.extend(message);
        self.cost += message.len() + window::CHUNK_COST as usize;
    }

    pub fn into_chunk(self) -> Chunk {
        Chunk { value: VALUE, cost: Some(self.cost as u32), ..Bytes::from(self.bytes).into() }
    }
}

impl Chunk {
    /// The opcode and bytes of each message, if this is a burst.
    pub fn burst(&self) -> Option<impl Iterator<Item = (u8, &[u8])>> {
        let mut rest = &self.bytes[..];
        (self.value == VALUE).then_some(std::iter::from_fn(move || {
            let (&[opcode, first, second], after) = rest.split_first_chunk()?;
            let (message, after) =
                after.split_at_checked(u16::from_ne_bytes([first, second]).into())?;
            rest = after;
            Some((opcode, message))
        }))
    }
}
