//! A ring of frames with one writer and one reader, in memory shared with JavaScript.
//!
//! Positions count bytes and wrap at 2³². A frame never straddles the ring's end, so that JS can
//! read it in place: the writer marks what is left with a zero word and starts over.
//!
//! JS can write anything to this memory, so no slice is ever made over it, and no offset is taken
//! from it unchecked.

#![allow(unsafe_code)]

mod control;
#[cfg(test)]
mod tests;

use std::ptr::{self, NonNull};
use std::sync::Arc;

pub use control::Control;

use crate::{Frame, HEADER_BYTES, Malformed};

pub const MIN_CAPACITY: usize = 256;
pub const MAX_CAPACITY: usize = 1 << 28;

/// A view of a [`Control`] block and the bytes that it governs, from which a [`Writer`] or a
/// [`Reader`] is made. It keeps the memory's owner alive until it is dropped.
pub struct Ring {
    control: NonNull<Control>,
    data: *mut u8,
    capacity: u32,
    _owner: Arc<dyn Send + Sync>,
}

// SAFETY: the memory belongs to no thread, and the atomics in `Control` order all access to it.
unsafe impl Send for Ring {}

impl Ring {
    /// Views `len` bytes as a control block followed by a power-of-two capacity.
    ///
    /// # Safety
    /// The memory must stay valid for reads and writes for as long as `owner` lives, and Rust must
    /// hold no other reference to it.
    pub unsafe fn from_raw(
        memory: *mut u8,
        len: usize,
        owner: Arc<dyn Send + Sync>,
    ) -> Result<Self, &'static str> {
        let capacity = len.saturating_sub(size_of::<Control>());
        if !capacity.is_power_of_two() || !(MIN_CAPACITY..=MAX_CAPACITY).contains(&capacity) {
            return Err("a ring's capacity must be a power of two, from 256 bytes to 256 MiB");
        }
        let control = NonNull::new(memory.cast::<Control>())
            .filter(|control| control.is_aligned())
            .ok_or("a ring's memory must be aligned")?;
        let data = memory.wrapping_add(size_of::<Control>());
        Ok(Self { control, data, capacity: capacity as u32, _owner: owner })
    }

    fn control(&self) -> &Control {
        // SAFETY: `from_raw` ensures that the pointer is valid and aligned. `Control` holds only
        // atomics and padding in cells, so others may write to it.
        unsafe { self.control.as_ref() }
    }

    fn offset(&self, position: u32) -> usize {
        (position & (self.capacity - 1)) as usize
    }

    fn write_at(&self, offset: usize, bytes: &[u8]) {
        assert!(offset + bytes.len() <= self.capacity as usize);
        // SAFETY: the assertion keeps the copy in bounds, and no slice can overlap the ring.
        unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), self.data.add(offset), bytes.len()) }
    }

    fn read_at(&self, offset: usize, len: usize, out: &mut Vec<u8>) {
        assert!(offset + len <= self.capacity as usize);
        out.clear();
        out.reserve(len);
        // SAFETY: the source is in bounds by the assertion, and `out` has room for the `len`
        // bytes that the copy initialises.
        unsafe {
            ptr::copy_nonoverlapping(self.data.add(offset), out.as_mut_ptr(), len);
            out.set_len(len);
        }
    }
}

/// The end of a ring that pushes frames. A ring must have only one writer, in Rust or in JS.
pub struct Writer {
    ring: Ring,
    tail: u32,
    /// The reader's position when it was last loaded. Each load takes a cache line from the
    /// reader's core.
    cached_head: u32,
}

impl Writer {
    pub fn new(ring: Ring) -> Self {
        let start = ring.control().head();
        Self { ring, tail: start, cached_head: start }
    }

    /// Publishes the frame, or returns false if there is no room for it yet. A frame of up to
    /// half the capacity always fits an empty ring.
    pub fn try_push(&mut self, frame: &Frame<'_>) -> bool {
        let len = frame.encoded_len();
        let mut offset = self.ring.offset(self.tail);
        let until_end = self.ring.capacity as usize - offset;
        let skipped = if len > until_end { until_end } else { 0 };
        if self.free() < skipped + len {
            self.cached_head = self.ring.control().head();
            if self.free() < skipped + len {
                return false;
            }
        }
        if skipped > 0 {
            self.ring.write_at(offset, &[0; 4]);
            offset = 0;
        }
        self.ring.write_at(offset, frame.header_words().as_flattened());
        self.ring.write_at(offset + HEADER_BYTES, frame.text);
        self.ring.write_at(offset + HEADER_BYTES + frame.text.len(), frame.body);
        self.tail = self.tail.wrapping_add((skipped + len) as u32);
        self.ring.control().set_tail(self.tail);
        true
    }

    /// Returns whether the reader is asleep, in which case the caller must wake it. Call this after
    /// pushing.
    pub fn claim_wakeup(&self) -> bool {
        self.ring.control().reader.claim_wakeup()
    }

    /// Asks to be woken when room is made. Try the push once more before sleeping.
    pub fn park(&self) {
        self.ring.control().writer.park();
    }

    fn free(&self) -> usize {
        self.ring.capacity.saturating_sub(self.tail.wrapping_sub(self.cached_head)) as usize
    }
}

/// The end of a ring that copies frames out. A ring must have only one reader, in Rust or in JS.
pub struct Reader {
    ring: Ring,
    head: u32,
}

impl Reader {
    pub fn new(ring: Ring) -> Self {
        Self { head: ring.control().head(), ring }
    }

    /// Replaces `out` with the waiting frames, up to the ring's end. Returns false if there were
    /// none.
    pub fn pop_into(&mut self, out: &mut Vec<u8>) -> Result<bool, Malformed> {
        let waiting = self.ring.control().tail().wrapping_sub(self.head);
        if waiting == 0 {
            return Ok(false);
        }
        if waiting > self.ring.capacity {
            return Err(Malformed("the ring's tail is out of range"));
        }
        let offset = self.ring.offset(self.head);
        let len = (waiting as usize).min(self.ring.capacity as usize - offset);
        self.ring.read_at(offset, len, out);
        self.head = self.head.wrapping_add(len as u32);
        self.ring.control().set_head(self.head);
        Ok(true)
    }

    /// Returns whether the writer is waiting for room, in which case the caller must wake it. Call
    /// this after popping.
    pub fn claim_wakeup(&self) -> bool {
        self.ring.control().writer.claim_wakeup()
    }

    /// Asks to be woken by the next push. Returns false if a push came first, and the caller must
    /// then not sleep.
    pub fn park(&self) -> bool {
        let control = self.ring.control();
        control.reader.park();
        let empty = control.tail() == self.head;
        if !empty {
            control.reader.unpark();
        }
        empty
    }

    /// Spares the writer a doorbell, when something else has woken the reader.
    pub fn unpark(&self) {
        self.ring.control().reader.unpark();
    }
}
