//! Linux and macOS, where JS knows each socket by its descriptor.

use std::io;
use std::os::fd::{BorrowedFd, IntoRawFd};

use handoff_engine::SystemSocket;
use napi_derive::napi;

/// JS keeps its own descriptor.
pub fn duplicate(descriptor: i32) -> io::Result<SystemSocket> {
    if descriptor < 0 {
        return Err(io::Error::from_raw_os_error(libc::EBADF));
    }
    #[allow(unsafe_code)]
    // SAFETY: it is not -1, and is borrowed for one system call, which fails if it is not open.
    unsafe { BorrowedFd::borrow_raw(descriptor) }.try_clone_to_owned().map(Into::into)
}

/// libuv's number for it, without the sign.
pub fn error_number(error: &io::Error) -> i32 {
    error.raw_os_error().unwrap_or(0)
}

/// An unbound socket for each address family. They stay open for as long as the process.
#[napi]
pub fn create_udp_sockets() -> Vec<i32> {
    handoff_engine::open_udp_sockets().into_iter().map(IntoRawFd::into_raw_fd).collect()
}
