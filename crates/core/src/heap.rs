//! Bulk transfers allocate and free megabytes all the time. glibc gives them back to the kernel at
//! once, and pays for their page faults again, until it has seen a larger block freed.

use std::hint::black_box;

const BLOCK_BYTES: usize = 8 * 1024 * 1024;

/// Frees one such block, which is never touched. glibc then keeps up to twice its size.
pub fn keep_freed_memory() {
    drop(black_box(Vec::<u8>::with_capacity(BLOCK_BYTES)));
}
