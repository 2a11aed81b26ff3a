//! Memory for the copies of large bodies. The allocator hands freed blocks of this size back to the
//! kernel, so each new copy would pay for its page faults again.

use std::sync::{Arc, Mutex};

use bytes::Bytes;

use crate::pipe::lock;

/// The most that one message carries of a stream.
const LARGEST: usize = 1024 * 1024;
const MOST_KEPT_BYTES: usize = 8 * 1024 * 1024;

#[derive(Clone, Default)]
pub struct Spares(Arc<Mutex<Kept>>);

#[derive(Default)]
struct Kept {
    /// By the logarithm of their capacity.
    buffers: [Vec<Vec<u8>>; LARGEST.ilog2() as usize + 1],
    bytes: usize,
}

impl Spares {
    pub fn copy(&self, bytes: &[u8]) -> Bytes {
        if bytes.len() > LARGEST {
            return Bytes::copy_from_slice(bytes);
        }
        let capacity = bytes.len().next_power_of_two();
        let mut kept = lock(&self.0);
        let spare = kept.buffers[capacity.ilog2() as usize].pop();
        kept.bytes -= spare.as_ref().map_or(0, Vec::capacity);
        drop(kept);
        let mut buffer = spare.unwrap_or_else(|| Vec::with_capacity(capacity));
        buffer.extend_from_slice(bytes);
        Bytes::from_owner(Lent { buffer, home: self.clone() })
    }
}

struct Lent {
    buffer: Vec<u8>,
    home: Spares,
}

impl AsRef<[u8]> for Lent {
    fn as_ref(&self) -> &[u8] {
        &self.buffer
    }
}

impl Drop for Lent {
    fn drop(&mut self) {
        let (mut kept, capacity) = (lock(&self.home.0), self.buffer.capacity());
        if kept.bytes + capacity <= MOST_KEPT_BYTES {
            self.buffer.clear();
            kept.bytes += capacity;
            kept.buffers[capacity.ilog2() as usize].push(std::mem::take(&mut self.buffer));
        }
    }
}
