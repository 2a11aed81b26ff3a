//! The shared words by which the core can take a request back from a JS thread.

use std::mem::offset_of;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

/// The shared memory that settles, for each request that one JS thread is sent, whether the request
/// runs on that thread. The core and the JS thread both use it, by atomic operations.
///
/// Both sides number the thread's `Request` messages from 0, wrapping at 2³². JS begins request `n`
/// only if it can change `next` from `n` to `n + 1`. The core recalls the remaining requests by
/// moving `next` past them, and JS then skips their messages. So no request runs twice, even if its
/// thread dies.
#[derive(Default)]
#[repr(C, align(64))]
pub struct Claims {
    next: AtomicU32,
    /// How many requests JS has skipped, or has run until their handlers first waited for I/O.
    passed: AtomicU32,
    /// While this word is 1, JS sends `Free` at the end of its turn, and clears the word.
    is_awaited: AtomicU32,
}

impl Claims {
    /// The size of the words in bytes, without the padding that gives them a cache line.
    pub const BYTES: usize = 4 * Self::LAYOUT.len();

    /// The index of each word, for the generator of JS's constants.
    pub const LAYOUT: [(&str, usize); 3] = [
        ("NEXT", offset_of!(Self, next) / 4),
        ("PASSED", offset_of!(Self, passed) / 4),
        ("IS_AWAITED", offset_of!(Self, is_awaited) / 4),
    ];

    /// Returns the number of the first request that has been neither begun nor recalled.
    pub fn next(&self) -> u32 {
        self.next.load(SeqCst)
    }

    pub fn passed(&self) -> u32 {
        self.passed.load(SeqCst)
    }

    /// Recalls all of the `sent` requests that JS has not begun, and returns the number of the
    /// first of them.
    pub fn recall(&self, sent: u32) -> u32 {
        self.next.swap(sent, SeqCst)
    }

    /// Asks for a `Free` message. JS may have ended its turn already, so read `passed` afterwards.
    pub fn await_turn(&self) {
        self.is_awaited.store(1, SeqCst);
    }

    /// Claims a request as JS does when it reads the request's message. Returns false if the
    /// request has been recalled.
    pub fn claim(&self, number: u32) -> bool {
        self.pass(number);
        self.next.compare_exchange(number, number.wrapping_add(1), SeqCst, SeqCst).is_ok()
    }

    /// Records, as JS does, that the thread has got past `count` requests.
    pub fn pass(&self, count: u32) {
        self.passed.store(count, SeqCst);
    }
}
