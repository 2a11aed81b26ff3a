//! Reads into memory that is not yet initialised, and asks the kernel when the data arrived.

use std::cell::Cell;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};
use std::{io, mem, ptr};

/// Where the system has no stamps for TCP, data counts as arriving when it is read.
pub(crate) fn ask_for_stamps(socket: BorrowedFd<'_>) {
    let on: libc::c_int = 1;
    let (value, size) = (ptr::from_ref(&on).cast(), size_of_val(&on) as libc::socklen_t);
    // SAFETY: the descriptor is open, and `value` points to `size` bytes.
    unsafe {
        libc::setsockopt(socket.as_raw_fd(), libc::SOL_SOCKET, libc::SO_TIMESTAMP, value, size)
    };
}

/// Appends to `buffer`, up to its capacity.
pub(crate) fn receive(
    socket: BorrowedFd<'_>,
    buffer: &mut Vec<u8>,
    arrival: Option<&Cell<Instant>>,
) -> io::Result<usize> {
    let room = buffer.spare_capacity_mut();
    let mut room = libc::iovec { iov_base: room.as_mut_ptr().cast(), iov_len: room.len() };
    let result = match arrival {
        // SAFETY: `room` describes writable memory.
        None => unsafe { libc::recv(socket.as_raw_fd(), room.iov_base, room.iov_len, 0) },
        Some(arrival) => {
            let mut control = [0u64; 8];
            // SAFETY: all zeros is a valid `msghdr`.
            let mut message: libc::msghdr = unsafe { mem::zeroed() };
            (message.msg_iov, message.msg_iovlen) = (&raw mut room, 1);
            message.msg_control = control.as_mut_ptr().cast();
            message.msg_controllen = size_of_val(&control) as _;
            // SAFETY: `message` points to `room` and `control`, which are writable and outlive it.
            let result = unsafe { libc::recvmsg(socket.as_raw_fd(), &mut message, 0) };
            if result > 0 {
                // SAFETY: the kernel has just filled it in.
                let age = unsafe { stamp_of(&message) }.and_then(|stamp| stamp.elapsed().ok());
                let now = Instant::now();
                arrival.set(age.and_then(|age| now.checked_sub(age)).unwrap_or(now));
            }
            result
        }
    };
    let length = usize::try_from(result).map_err(|_| io::Error::last_os_error())?;
    // SAFETY: the kernel wrote this many bytes at the start of the spare capacity.
    unsafe { buffer.set_len(buffer.len() + length) };
    Ok(length)
}

/// # Safety
/// `message` must come from a successful `recvmsg`, and its control buffer must be alive.
unsafe fn stamp_of(message: &libc::msghdr) -> Option<SystemTime> {
    // SAFETY: by the caller's promise, the header is null or lies in the control buffer.
    let header = unsafe { libc::CMSG_FIRSTHDR(message).as_ref() }?;
    if (header.cmsg_level, header.cmsg_type) != (libc::SOL_SOCKET, libc::SCM_TIMESTAMP) {
        return None;
    }
    // SAFETY: a control message of this type holds a `timeval`, and the buffer has room for one.
    let time = unsafe {
        libc::CMSG_DATA(libc::CMSG_FIRSTHDR(message)).cast::<libc::timeval>().read_unaligned()
    };
    let seconds = Duration::from_secs(time.tv_sec.try_into().ok()?);
    UNIX_EPOCH.checked_add(seconds + Duration::from_micros(time.tv_usec.try_into().ok()?))
}
