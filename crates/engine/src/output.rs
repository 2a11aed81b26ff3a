//! The buffer for bytes that wait to be written. Small pieces are joined, and large pieces are not
//! copied.

use std::collections::VecDeque;
use std::io;

use bytes::{Buf, Bytes};
use handoff_buffers::Buffer;

/// A piece smaller than this is copied, which costs less than another slice in the system call.
pub const MIN_SHARED_BYTES: usize = 3 * 1024;
const MIN_TAIL: usize = 512;
const MAX_TAIL: usize = 256 * 1024;

/// A socket's output: a queue of bytes, with callbacks for when they have been written. It holds
/// memory only while it holds bytes. Dropping it drops the remaining callbacks without calling
/// them.
#[derive(Default)]
pub struct Output {
    queue: VecDeque<Bytes>,
    /// The bytes that follow `queue`. Copied pieces are appended here.
    tail: Buffer,
    tail_start: usize,
    /// The count of bytes added since the connection began.
    added: u64,
    removed: u64,
    callbacks: VecDeque<(u64, Box<dyn FnOnce()>)>,
}

impl Output {
    pub fn len(&self) -> usize {
        (self.added - self.removed) as usize
    }

    pub fn is_empty(&self) -> bool {
        self.added == self.removed
    }

    /// Returns the count of all bytes that were ever added.
    pub fn total(&self) -> u64 {
        self.added
    }

    #[inline]
    pub fn append(&mut self, bytes: &[u8]) {
        if self.tail.capacity() - self.tail.len() < bytes.len() {
            self.grow(bytes.len());
        }
        self.tail.extend_from_slice(bytes);
        self.added += bytes.len() as u64;
    }

    pub fn push(&mut self, bytes: Bytes) {
        if bytes.len() < MIN_SHARED_BYTES {
            return self.append(&bytes);
        }
        self.queue_tail();
        self.added += bytes.len() as u64;
        self.queue.push_back(bytes);
    }

    /// Counts bytes that went straight to the kernel, while this output was empty.
    pub(crate) fn count_bypassed(&mut self, length: usize) {
        self.added += length as u64;
        self.removed += length as u64;
    }

    /// Calls `callback` once all the bytes added so far have been removed. If they never are, it is
    /// never called.
    pub fn when_removed(&mut self, callback: Box<dyn FnOnce()>) {
        match self.is_empty() {
            true => callback(),
            false => self.callbacks.push_back((self.added, callback)),
        }
    }

    /// Returns the waiting bytes in order, as slices of which none is empty.
    pub fn slices(&self) -> impl Iterator<Item = &[u8]> {
        let tail = Some(&self.tail[self.tail_start..]).filter(|tail| !tail.is_empty());
        self.queue.iter().map(|bytes| &bytes[..]).chain(tail)
    }

    /// Removes bytes from the front, and passes the callbacks that are then due to `on_due`.
    pub fn advance(&mut self, mut length: usize, mut on_due: impl FnMut(Box<dyn FnOnce()>)) {
        self.removed += length as u64;
        while let Some(first) = self.queue.front_mut() {
            let part = length.min(first.len());
            first.advance(part);
            length -= part;
            if !first.is_empty() {
                break;
            }
            self.queue.pop_front();
        }
        self.tail_start += length;
        if self.tail_start == self.tail.len() {
            (self.tail, self.tail_start) = (Buffer::default(), 0);
        }
        while self.callbacks.front().is_some_and(|(position, _)| *position <= self.removed) {
            self.callbacks.pop_front().into_iter().for_each(|(_, callback)| on_due(callback));
        }
    }

    fn grow(&mut self, room: usize) {
        let capacity = (self.tail.capacity() * 4).clamp(MIN_TAIL, MAX_TAIL).max(room);
        if self.tail.len() + room <= MIN_SHARED_BYTES {
            // Moving so few bytes costs less than a second slice would.
            let mut larger = Buffer::with_capacity(capacity.max(self.tail.len() + room));
            larger.extend_from_slice(&self.tail);
            self.tail = larger;
            return;
        }
        self.queue_tail();
        self.tail = Buffer::with_capacity(capacity);
    }

    fn queue_tail(&mut self) {
        if !self.tail.is_empty() {
            let mut bytes = std::mem::take(&mut self.tail).into_bytes();
            bytes.advance(std::mem::take(&mut self.tail_start));
            self.queue.push_back(bytes);
        }
    }
}

impl io::Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.append(bytes);
        Ok(bytes.len())
    }

    fn write_vectored(&mut self, parts: &[io::IoSlice<'_>]) -> io::Result<usize> {
        parts.iter().map(|part| self.write(part)).sum()
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
