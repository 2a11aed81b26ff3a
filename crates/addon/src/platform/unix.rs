//! Linux and macOS, where JS knows each socket by its descriptor.

use std::io;
use std::mem::ManuallyDrop;
use std::os::fd::{AsRawFd, FromRawFd};

use handoff_engine::SystemSocket;

/// The socket behind one of JS's descriptors. JS must keep that open for as long as this is used.
pub fn borrow(descriptor: i32) -> io::Result<ManuallyDrop<SystemSocket>> {
    if descriptor < 0 {
        return Err(io::Error::from_raw_os_error(libc::EBADF));
    }
    #[allow(unsafe_code)]
    // SAFETY: the descriptor is not -1, and is never closed from here. A call on it fails if it is
    // not open.
    Ok(ManuallyDrop::new(unsafe { SystemSocket::from_raw_fd(descriptor) }))
}

/// libuv's number for it, without the sign.
pub fn error_number(error: &io::Error) -> i32 {
    error.raw_os_error().unwrap_or(0)
}

pub fn descriptor_of(socket: &SystemSocket) -> i32 {
    socket.as_raw_fd()
}
