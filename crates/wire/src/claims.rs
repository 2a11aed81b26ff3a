//! The shared words by which the core can take a request back from a JS thread.

use std::mem::offset_of;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

/// Settles, for each request that one thread is sent, whether it runs there.
///
/// Both sides number the thread's `Request` messages from 0, wrapping at 2³². JS begins request `n`
/// only if it can change `next` from `n` to `n + 1`. The core recalls the rest by moving `next` past
/// them, and JS then skips their messages. So no request runs twice, even if its thread dies.
#[derive(Default)]
#[repr(C, align(64))]
pub struct Claims {
    next: AtomicU32,
    /// How many requests JS has skipped, or has run until their handlers first waited for I/O.
    passed: AtomicU32,
    /// While this is 1, JS sends `Free` at the end of its turn, and clears it.
    is_awaited: AtomicU32,
}

impl Claims {
    /// The length of the words, without the padding that gives them a cache line.
    pub const BYTES: usize = 4 * Self::LAYOUT.len();

    /// The index of each word, for the generator of JS's constants.
    pub const LAYOUT: [(&str, usize); 3] = [
        ("NEXT", offset_of!(Self, next) / 4),
        ("PASSED", offset_of!(Self, passed) / 4),
        ("IS_AWAITED", offset_of!(Self, is_awaited) / 4),
    ];

    /// The number of the first request that has been neither begun nor recalled.
    pub fn next(&self) -> u32 {
        self.next.load(SeqCst)
    }

    pub fn passed(&self) -> u32 {
        self.passed.load(SeqCst)
    }

    /// Recalls all of the `sent` requests that JS has not begun, and gives the number of the first.
    pub fn recall(&self, sent: u32) -> u32 {
        self.next.swap(sent, SeqCst)
    }

    /// Asks for a `Free` message. JS may have ended its turn already, so read `passed` afterwards.
    pub fn await_turn(&self) {
        self.is_awaited.store(1, SeqCst);
    }

    /// Does what JS does on a request's message. Returns false if the request has been recalled.
    pub fn claim(&self, number: u32) -> bool {
        self.pass(number);
        self.next.compare_exchange(number, number.wrapping_add(1), SeqCst, SeqCst).is_ok()
    }

    /// Does what JS does when it has got past `count` requests.
    pub fn pass(&self, count: u32) {
        self.passed.store(count, SeqCst);
    }
}
