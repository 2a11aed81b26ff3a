//! The buffer for bytes that have been read and not yet used.

use std::ops::{Deref, DerefMut};

use bytes::Bytes;
use handoff_buffers::Buffer;

/// The largest buffer that `split_off_front` gives away whole, however few bytes it holds. Giving
/// it away spares a small request a copy.
const MAX_LENT_CAPACITY: usize = 4 * 1024;

/// A socket's input, which derefs to the bytes that have yet to be consumed. It holds memory only
/// while it holds bytes, so an idle connection pays nothing for it.
#[derive(Default)]
pub struct Input {
    buffer: Buffer,
    start: usize,
}

impl Input {
    pub fn consume(&mut self, length: usize) {
        self.start += length;
        if self.start >= self.buffer.len() {
            *self = Self::default();
        }
    }

    /// Consumes `length` bytes and returns them, with no copy if they are most of the buffer. The
    /// result is unique, as `Bytes::is_unique` tells.
    pub fn take(&mut self, length: usize) -> Bytes {
        if length <= self.buffer.capacity() / 2 {
            let taken = handoff_buffers::unique_copy(&self[..length]);
            self.consume(length);
            return taken;
        }
        let Self { buffer, start } = std::mem::take(self);
        self.append(&buffer[start + length..]);
        buffer.into_unique().slice(start..start + length)
    }

    /// Consumes `length` bytes and returns them in a buffer of about their size.
    pub fn split_off_front(&mut self, length: usize) -> Buffer {
        let is_all = self.start == 0 && length == self.buffer.len();
        if is_all && self.buffer.capacity() <= MAX_LENT_CAPACITY {
            return std::mem::take(&mut self.buffer);
        }
        let front = Buffer::from(&self[..length]);
        self.consume(length);
        front
    }

    pub fn append(&mut self, bytes: &[u8]) {
        if !bytes.is_empty() {
            self.reserve(bytes.len()).extend_from_slice(bytes);
        }
    }

    /// Returns the buffer, with room for at least `room` more bytes.
    pub fn reserve(&mut self, room: usize) -> &mut Vec<u8> {
        if self.buffer.capacity() - self.buffer.len() < room {
            let mut larger = Buffer::with_capacity(self.len() + room.max(self.len()));
            larger.extend_from_slice(self);
            *self = Self { buffer: larger, start: 0 };
        }
        &mut self.buffer
    }
}

impl Deref for Input {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.buffer[self.start..]
    }
}

impl DerefMut for Input {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.buffer[self.start..]
    }
}
