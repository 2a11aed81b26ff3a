//! The addon's code for Linux and macOS, where JS knows each socket by its descriptor.

use std::io;
use std::mem::ManuallyDrop;
use std::os::fd::{AsRawFd, FromRawFd};

use handoff_engine::SystemSocket;

/// Returns the socket behind one of JS's descriptors. JS must keep the descriptor open for as long
/// as the result is used.
pub fn borrow(descriptor: i32) -> io::Result<ManuallyDrop<SystemSocket>> {
    if descriptor < 0 {
        return Err(io::Error::from_raw_os_error(libc::EBADF));
    }
    #[allow(unsafe_code)]
    // SAFETY: the descriptor is not -1, and is never closed from here. A call on it fails if it is
    // not open.
    Ok(ManuallyDrop::new(unsafe { SystemSocket::from_raw_fd(descriptor) }))
}

/// Returns libuv's number for `error`, without the sign.
pub fn error_number(error: &io::Error) -> i32 {
    error.raw_os_error().unwrap_or(0)
}

pub fn descriptor_of(socket: &SystemSocket) -> i32 {
    socket.as_raw_fd()
}
