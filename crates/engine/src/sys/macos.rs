//! The system calls that are specific to macOS.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::os::fd::AsRawFd;

use socket2::{SockAddr, Socket};

pub use super::unix::*;

pub(crate) const POLLER: &str = "kqueue";

/// Does nothing, since only glibc needs to be told to keep freed memory.
pub fn keep_freed_memory() {}

/// Fails, because on macOS `SO_REUSEPORT` gives every client to just one of the sockets.
pub(crate) fn share_port(_: &Socket) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn choose_by_address(_: &Socket, _: u32) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// The new socket inherits the listener's non-blocking mode.
pub(crate) fn accept(listener: &Socket) -> io::Result<(Socket, SockAddr)> {
    listener.accept()
}

/// Returns false. macOS has no cheap way to tell whether a file is cached, so files are always read
/// on another thread.
pub fn is_cached(_: &File, _: u64) -> bool {
    false
}

pub fn memory_file() -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn send_file(_: &Socket, _: &File, _: Range<u64>) -> io::Result<usize> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn unacknowledged(socket: &Socket) -> usize {
    let mut bytes: libc::c_int = 0;
    let (room, mut length) = ((&raw mut bytes).cast(), size_of::<libc::c_int>() as libc::socklen_t);
    // SAFETY: the descriptor is open, and the kernel writes at most `length` bytes to `room`.
    unsafe {
        libc::getsockopt(socket.as_raw_fd(), libc::SOL_SOCKET, libc::SO_NWRITE, room, &mut length)
    };
    bytes as usize
}

pub(crate) fn tcp_info(_: &Socket) -> Vec<u8> {
    Vec::new()
}
