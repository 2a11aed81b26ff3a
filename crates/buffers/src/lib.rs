//! A bounded pool of byte buffers, shared by all threads. The allocator gives large freed blocks
//! back to the kernel, so a transfer that allocated new blocks would pay for their page faults each
//! time.

#![forbid(unsafe_code)]

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, MutexGuard, PoisonError};

use bytes::{Bytes, BytesMut};

/// Smaller buffers are not worth the shared pool's lock.
const MIN_POOLED_BYTES: usize = 4 * 1024;
const MAX_POOLED_BYTES: usize = 1024 * 1024;
const MAX_KEPT_BYTES: usize = 8 * 1024 * 1024;

/// The capacity of the buffers that a small request is read into, and its response is written from.
const SMALL: usize = 512;
const MAX_KEPT_SMALL: usize = 256;

thread_local! {
    /// This thread's spare buffers of capacity `SMALL`. A turn of the engine frees them by the
    /// dozen, and glibc caches only seven blocks of each size.
    static SMALL_SPARES: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
}

struct Pool {
    /// The spare buffers, indexed by the base-2 logarithm of their capacity.
    spares: [Vec<Vec<u8>>; MAX_POOLED_BYTES.ilog2() as usize + 1],
    bytes: usize,
}

fn pool() -> MutexGuard<'static, Pool> {
    static POOL: Mutex<Pool> = Mutex::new(Pool {
        spares: [const { Vec::new() }; MAX_POOLED_BYTES.ilog2() as usize + 1],
        bytes: 0,
    });
    POOL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A `Vec` of bytes whose memory goes back to the pool when it is dropped, on any thread, if the
/// pool keeps that capacity and has room. The default buffer holds no memory.
#[derive(Clone, Default)]
pub struct Buffer(Vec<u8>);

impl Buffer {
    /// Returns an empty buffer with room for at least `bytes`.
    pub fn with_capacity(bytes: usize) -> Self {
        if bytes == SMALL
            && let Ok(Some(spare)) = SMALL_SPARES.try_with(|spares| spares.borrow_mut().pop())
        {
            return Self(spare);
        }
        if bytes > MAX_POOLED_BYTES || bytes <= MIN_POOLED_BYTES / 2 {
            return Self(Vec::with_capacity(bytes));
        }
        let capacity = bytes.next_power_of_two().max(MIN_POOLED_BYTES);
        let mut pool = pool();
        let spare = pool.spares[capacity.ilog2() as usize].pop();
        pool.bytes -= spare.as_ref().map_or(0, Vec::capacity);
        drop(pool);
        Self(spare.unwrap_or_else(|| Vec::with_capacity(capacity)))
    }

    /// Converts the buffer to `Bytes`. Content that fills little of the buffer is copied, so that
    /// the result never holds on to more than four times its size.
    pub fn into_bytes(self) -> Bytes {
        if self.len() < self.capacity() / 4 { copy(&self) } else { Bytes::from_owner(self) }
    }

    /// Works like `into_bytes`, but the result is unique, so it can be made mutable or lent to JS.
    /// Its memory comes back to the pool only through [`recycle`].
    pub fn into_unique(mut self) -> Bytes {
        if self.len() < self.capacity() / 4 {
            return unique_copy(&self);
        }
        std::mem::take(&mut self.0).into()
    }
}

/// Works like [`copy`], but the result is unique, as that of [`Buffer::into_unique`] is.
pub fn unique_copy(bytes: &[u8]) -> Bytes {
    if bytes.len() < MIN_POOLED_BYTES {
        return Bytes::copy_from_slice(bytes);
    }
    Buffer::from(bytes).into_unique()
}

/// Gives the memory of what was once a [`Buffer`] back to the pool.
pub fn recycle(mut bytes: BytesMut) {
    bytes.clear();
    drop(Buffer(bytes.into()));
}

/// Copies `bytes`, into a pooled buffer if they are long enough to gain from the pool.
pub fn copy(bytes: &[u8]) -> Bytes {
    if bytes.len() < MIN_POOLED_BYTES {
        return Bytes::copy_from_slice(bytes);
    }
    Bytes::from_owner(Buffer::from(bytes))
}

impl From<&[u8]> for Buffer {
    fn from(bytes: &[u8]) -> Self {
        let mut buffer = Self::with_capacity(bytes.len().max(SMALL));
        buffer.extend_from_slice(bytes);
        buffer
    }
}

impl Drop for Buffer {
    #[inline]
    fn drop(&mut self) {
        let capacity = self.0.capacity();
        if capacity == SMALL {
            self.0.clear();
            _ = SMALL_SPARES.try_with(|spares| {
                let spares = &mut *spares.borrow_mut();
                if spares.len() < MAX_KEPT_SMALL {
                    spares.push(std::mem::take(&mut self.0));
                }
            });
        } else if capacity.is_power_of_two()
            && (MIN_POOLED_BYTES..=MAX_POOLED_BYTES).contains(&capacity)
        {
            let mut pool = pool();
            if pool.bytes + capacity <= MAX_KEPT_BYTES {
                self.0.clear();
                pool.bytes += capacity;
                pool.spares[capacity.ilog2() as usize].push(std::mem::take(&mut self.0));
            }
        }
    }
}

impl Deref for Buffer {
    type Target = Vec<u8>;

    fn deref(&self) -> &Vec<u8> {
        &self.0
    }
}

impl DerefMut for Buffer {
    fn deref_mut(&mut self) -> &mut Vec<u8> {
        &mut self.0
    }
}

impl AsRef<[u8]> for Buffer {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_buffers_come_back_empty_and_within_their_bound() {
        let mut all: Vec<_> = (0..1000).map(|_| Buffer::with_capacity(SMALL)).collect();
        all.iter_mut().for_each(|buffer| buffer.push(1));
        drop(all);
        assert_eq!(SMALL_SPARES.with_borrow(Vec::len), MAX_KEPT_SMALL);
        assert!(Buffer::with_capacity(SMALL).is_empty());
    }

    /// These checks are one test, because tests run in parallel and the whole process shares the
    /// pool.
    #[test]
    fn buffers_come_back_empty_and_within_the_bound() {
        let bytes = copy(&[7; 100_000]);
        let address = bytes.as_ptr();
        drop(bytes);
        let mut again = Buffer::with_capacity(70_000);
        assert_eq!((again.as_ptr(), again.len()), (address, 0));

        again.extend_from_slice(&[7; 100_000]);
        let tail = again.into_unique().slice(10..);
        recycle(tail.try_into_mut().unwrap());
        let mut again = Buffer::with_capacity(70_000);
        assert_eq!((again.as_ptr(), again.len()), (address, 0));

        again.extend_from_slice(b"little");
        assert_ne!(again.into_bytes().as_ptr(), address);

        drop((0..20).map(|_| Buffer::with_capacity(MAX_POOLED_BYTES)).collect::<Vec<_>>());
        assert!((MAX_KEPT_BYTES - MAX_POOLED_BYTES..=MAX_KEPT_BYTES).contains(&pool().bytes));
    }
}
