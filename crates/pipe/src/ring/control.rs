//! The words through which a ring's two ends agree on its contents, and on who must wake whom.

use std::cell::Cell;
use std::mem::offset_of;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
#[cfg(not(loom))]
use std::sync::atomic::{AtomicU32, fence};

#[cfg(loom)]
use loom::sync::atomic::{AtomicU32, fence};

/// The block at the start of a ring's shared memory, which holds the writer's position (`tail`),
/// the reader's position (`head`) and each end's parked flag. JS uses the same layout.
#[derive(Default)]
#[repr(C)]
pub struct Control {
    tail: Line,
    head: Line,
    pub(super) reader: Sleeper,
    pub(super) writer: Sleeper,
}

impl Control {
    /// The byte offset of each word and of the data, for the generator of JS's constants.
    pub const LAYOUT: [(&str, usize); 5] = [
        ("TAIL", offset_of!(Self, tail)),
        ("HEAD", offset_of!(Self, head)),
        ("READER_PARKED", offset_of!(Self, reader)),
        ("WRITER_PARKED", offset_of!(Self, writer)),
        ("DATA", size_of::<Self>()),
    ];

    pub(super) fn tail(&self) -> u32 {
        self.tail.word.load(Acquire)
    }

    pub(super) fn set_tail(&self, position: u32) {
        self.tail.word.store(position, Release);
    }

    pub(super) fn head(&self) -> u32 {
        self.head.word.load(Acquire)
    }

    pub(super) fn set_head(&self, position: u32) {
        self.head.word.store(position, Release);
    }
}

/// A word with a cache line's worth of room to itself.
#[derive(Default)]
#[repr(C)]
struct Line {
    word: AtomicU32,
    padding: Cell<[u32; 15]>,
}

/// One end's "I am asleep" flag.
///
/// The sleeper sets the flag, then looks for work. The waker publishes work, then looks at the
/// flag. A fence between the two steps, on both sides, means that at least one sees the other.
#[derive(Default)]
#[repr(C)]
pub(super) struct Sleeper(Line);

impl Sleeper {
    pub fn park(&self) {
        self.0.word.swap(1, Relaxed);
        fence(SeqCst);
    }

    pub fn unpark(&self) {
        // An end that lingers calls this at each look, and a needless write would take the cache
        // line from the other end.
        if self.0.word.load(Relaxed) != 0 {
            self.0.word.swap(0, Relaxed);
        }
    }

    pub fn claim_wakeup(&self) -> bool {
        fence(SeqCst);
        self.0.word.load(Relaxed) != 0 && self.0.word.swap(0, Relaxed) != 0
    }
}
