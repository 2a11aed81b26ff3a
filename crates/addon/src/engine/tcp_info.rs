//! What the kernel knows of a TCP connection.

use std::os::fd::BorrowedFd;

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub(super) fn read(socket: BorrowedFd<'_>) -> Vec<u8> {
    use std::os::fd::AsRawFd;

    let mut info = vec![0u8; 512];
    let mut length = info.len() as libc::socklen_t;
    let (fd, room) = (socket.as_raw_fd(), info.as_mut_ptr().cast());
    // SAFETY: the descriptor is open, and the kernel writes at most `length` bytes to `room`.
    let failed = unsafe { libc::getsockopt(fd, libc::SOL_TCP, libc::TCP_INFO, room, &mut length) };
    info.truncate(if failed == 0 { length as usize } else { 0 });
    info
}

#[cfg(not(target_os = "linux"))]
pub(super) fn read(_: BorrowedFd<'_>) -> Vec<u8> {
    Vec::new()
}
