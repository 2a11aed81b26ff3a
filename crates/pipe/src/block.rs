//! Memory that JS writes a large body into, and the native end then sends from with no copy.
//!
//! A block starts with the count of its loans. JS writes the content only while that count is 0,
//! and never shows the block to an app.

#![allow(unsafe_code)]

use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Relaxed, Release};

use bytes::Bytes;

/// The offset at which a block's content starts. The header gives the count of loans a cache line
/// to itself.
pub const BLOCK_HEADER_BYTES: usize = 64;

/// A shared reference to native memory that JS fills and the native end borrows from. The memory is
/// freed when the last clone and the last loan have been dropped, so it can outlive the JS thread
/// that filled it.
#[derive(Clone)]
pub struct Block(Arc<Box<[AtomicU32]>>);

impl Block {
    /// Makes a block of zeros with room for at least `capacity` bytes of content.
    pub fn new(capacity: usize) -> Self {
        let words = (BLOCK_HEADER_BYTES + capacity).div_ceil(size_of::<AtomicU32>());
        // The allocator can supply a large zeroed region without writing to it.
        let zeros = Box::into_raw(vec![0u32; words].into_boxed_slice());
        // SAFETY: an `AtomicU32` has the size, the alignment and the values of a `u32`.
        Self(Arc::new(unsafe { Box::from_raw(zeros as *mut [AtomicU32]) }))
    }

    /// Returns the header and the content, for JS to make an ArrayBuffer of.
    pub fn memory(&self) -> *mut [u8] {
        std::ptr::slice_from_raw_parts_mut(
            self.0.as_ptr().cast_mut().cast(),
            size_of_val(&**self.0),
        )
    }

    /// Lends a part of the content, until the last clone of the result is dropped. `start` counts
    /// from the start of the header. Returns `None` if the part is not within the content.
    ///
    /// # Safety
    ///
    /// Nothing may write to the content until the count of loans is back at 0.
    pub unsafe fn lend(&self, start: usize, length: usize) -> Option<Bytes> {
        let end = start.checked_add(length)?;
        (start >= BLOCK_HEADER_BYTES && end <= self.memory().len()).then(|| {
            self.loans().fetch_add(1, Relaxed);
            Bytes::from_owner(Loan { block: self.clone(), start, length })
        })
    }

    fn loans(&self) -> &AtomicU32 {
        &self.0[0]
    }
}

struct Loan {
    block: Block,
    start: usize,
    length: usize,
}

impl AsRef<[u8]> for Loan {
    fn as_ref(&self) -> &[u8] {
        let memory = self.block.memory().cast::<u8>();
        // SAFETY: `lend` has checked the range, and its caller writes nothing while this loan
        // lasts.
        unsafe { std::slice::from_raw_parts(memory.add(self.start), self.length) }
    }
}

impl Drop for Loan {
    /// JS loads the count atomically, so its next write comes after every read of this loan.
    fn drop(&mut self) {
        self.block.loans().fetch_sub(1, Release);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lend(block: &Block, start: usize, length: usize) -> Option<Bytes> {
        // SAFETY: these tests write to a block only before they lend it.
        unsafe { block.lend(start, length) }
    }

    #[test]
    fn a_loan_counts_until_its_last_slice_is_dropped_and_outlives_the_block() {
        let block = Block::new(8);
        block.0[BLOCK_HEADER_BYTES / 4].store(u32::from_ne_bytes(*b"abcd"), Relaxed);
        let [first, second] = [(); 2].map(|()| lend(&block, BLOCK_HEADER_BYTES, 4).unwrap());
        let slice = first.slice(2..);
        drop(first);
        assert_eq!(block.loans().load(Relaxed), 2);
        drop(second);
        assert_eq!(block.loans().load(Relaxed), 1);
        drop(block);
        assert_eq!(&*slice, b"cd");
    }

    #[test]
    fn only_the_content_is_lent() {
        let (block, start) = (Block::new(8), BLOCK_HEADER_BYTES);
        for (start, length) in [(0, 4), (start - 1, 1), (start, 9), (start + 9, 0), (start, !0)] {
            assert!(lend(&block, start, length).is_none());
        }
        assert_eq!(block.loans().load(Relaxed), 0);
    }
}
