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

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};

use socket2::SockRef;

pub(crate) use platform::{POLLER, accept, is_cached, send_file, tcp_info, unacknowledged};
pub use platform::{Uring, keep_freed_memory};
pub(crate) use receive::{ask_for_stamps, receive};

/// More would gain little, and delay the first of them.
pub const OPERATIONS_PER_CALL: usize = 32;

pub enum Operation<'a> {
    /// Appends to the buffer, up to its capacity.
    Receive(BorrowedFd<'a>, &'a mut Vec<u8>),
    Send(BorrowedFd<'a>, &'a [u8]),
}

pub(crate) fn is_readable(socket: BorrowedFd<'_>) -> bool {
    let mut entry = libc::pollfd { fd: socket.as_raw_fd(), events: libc::POLLIN, revents: 0 };
    // SAFETY: `entry` is one valid `pollfd`.
    unsafe { libc::poll(&mut entry, 1, 0) == 1 }
}

impl Uring {
    /// Makes them together if that is possible and there are several, and else one by one.
    pub fn run_all(&mut self, mut operations: Vec<Operation<'_>>) -> Vec<io::Result<usize>> {
        let together = if operations.len() > 1 { self.run(&mut operations) } else { Vec::new() };
        let outcomes = together.into_iter().chain(std::iter::repeat_with(|| None));
        let alone = |operation| match operation {
            Operation::Receive(socket, buffer) => receive(socket, buffer, None),
            Operation::Send(socket, bytes) => {
                SockRef::from(&socket).send_with_flags(bytes, libc::MSG_NOSIGNAL)
            }
        };
        operations
            .into_iter()
            .zip(outcomes)
            .map(|(it, done)| done.unwrap_or_else(|| alone(it)))
            .collect()
    }
}
