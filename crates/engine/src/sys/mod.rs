//! The system calls that std and socket2 lack. All of the engine's `unsafe` is below this module.

#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod platform;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod platform;
mod receive;
#[cfg(target_os = "linux")]
mod uring;

use std::os::fd::{AsRawFd, BorrowedFd};

pub use platform::keep_freed_memory;
pub(crate) use platform::{POLLER, Uring, accept, tcp_info, unacknowledged};
pub(crate) use receive::{ask_for_stamps, receive};

/// More would gain little, and delay the first of them.
pub(crate) const OPERATIONS_PER_CALL: usize = 32;

#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) enum Operation<'a> {
    /// Appends to the buffer, up to its capacity.
    Receive(BorrowedFd<'a>, &'a mut Vec<u8>),
    Send(BorrowedFd<'a>, &'a [u8]),
}

pub(crate) fn is_readable(socket: BorrowedFd<'_>) -> bool {
    let mut entry = libc::pollfd { fd: socket.as_raw_fd(), events: libc::POLLIN, revents: 0 };
    // SAFETY: `entry` is one valid `pollfd`.
    unsafe { libc::poll(&mut entry, 1, 0) == 1 }
}
