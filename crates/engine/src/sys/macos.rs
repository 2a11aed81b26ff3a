//! What macOS does in its own way.

use std::io;
use std::ops::Range;
use std::os::fd::{AsRawFd, BorrowedFd};

use socket2::{SockAddr, Socket};

use super::Operation;

pub(crate) const POLLER: &str = "kqueue";

/// Only glibc needs this.
pub fn keep_freed_memory() {}

/// The new socket inherits the listener's non-blocking mode.
pub(crate) fn accept(listener: &Socket) -> io::Result<(Socket, SockAddr)> {
    listener.accept()
}

/// There is no cheap way to tell, so files are always read on another thread.
pub(crate) fn is_cached(_: BorrowedFd<'_>, _: u64) -> bool {
    false
}

pub(crate) fn send_file(_: &Socket, _: BorrowedFd<'_>, _: Range<u64>) -> io::Result<usize> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn unacknowledged(socket: BorrowedFd<'_>) -> usize {
    let mut bytes: libc::c_int = 0;
    let (room, mut length) = ((&raw mut bytes).cast(), size_of::<libc::c_int>() as libc::socklen_t);
    // SAFETY: the descriptor is open, and the kernel writes at most `length` bytes to `room`.
    unsafe {
        libc::getsockopt(socket.as_raw_fd(), libc::SOL_SOCKET, libc::SO_NWRITE, room, &mut length)
    };
    bytes as usize
}

pub(crate) fn tcp_info(_: BorrowedFd<'_>) -> Vec<u8> {
    Vec::new()
}

/// There is none, so every operation is left to a plain call.
pub struct Uring;

impl Uring {
    pub fn new(_wanted: bool) -> Self {
        Self
    }

    pub fn is_usable(&self) -> bool {
        false
    }

    pub(crate) fn run(
        &mut self,
        operations: &mut [Operation<'_>],
    ) -> Vec<Option<io::Result<usize>>> {
        operations.iter().map(|_| None).collect()
    }
}
