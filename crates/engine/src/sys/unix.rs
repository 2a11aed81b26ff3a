//! The system calls that Linux and macOS share.

use std::fs::{File, Metadata};
use std::io::IoSlice;
use std::mem::MaybeUninit;
use std::os::fd::AsRawFd;
use std::os::unix::fs::{FileExt, FileTypeExt, MetadataExt};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{io, mem, ptr};

use mio::event::Event;
use mio::unix::SourceFd;
use mio::{Interest, Registry, Token};
use socket2::Socket;

use super::FileIdentity;

/// Whether the system reports how many sent bytes the other end has yet to acknowledge.
pub const TELLS_ACKNOWLEDGED: bool = true;
pub const FORBIDDEN_IN_FILE_NAMES: &[char] = &['/', '\\', '\0'];

/// A socket in the form that the poller registers. Dropping it closes the socket.
pub(crate) struct Polled(Socket);

impl Polled {
    pub fn new(socket: Socket) -> Self {
        Self(socket)
    }

    pub fn socket(&self) -> &Socket {
        &self.0
    }

    pub fn register(&self, registry: &Registry, token: Token, to: Interest) -> io::Result<()> {
        registry.register(&mut SourceFd(&self.0.as_raw_fd()), token, to)
    }

    /// Does nothing, since epoll and kqueue report each change without being asked again.
    pub fn rearm(&self, _: &Registry, _: Token, _: Interest) {}

    pub fn deregister(&self, registry: &Registry) {
        registry.deregister(&mut SourceFd(&self.0.as_raw_fd())).ok();
    }
}

pub(crate) fn failure_in(event: &Event, socket: &Socket) -> Option<io::Error> {
    if event.is_error() { socket.take_error().ok()? } else { None }
}

/// Sets `SO_REUSEADDR`, without which a restart would wait for the last run's connections to leave
/// TIME_WAIT.
pub(crate) fn allow_rebinding(listener: &Socket) -> io::Result<()> {
    listener.set_reuse_address(true)
}

/// Returns whether a client is waiting. A failed `accept` does not show that, since the kernel
/// looks for a free descriptor before it looks for a client.
pub(crate) fn may_have_client(listener: &Socket) -> bool {
    let mut entry = libc::pollfd { fd: listener.as_raw_fd(), events: libc::POLLIN, revents: 0 };
    // SAFETY: `entry` is one valid `pollfd`.
    unsafe { libc::poll(&mut entry, 1, 0) == 1 }
}

pub(crate) fn is_socket(file: &Metadata) -> bool {
    file.file_type().is_socket()
}

pub fn read_at(file: &File, room: &mut [u8], offset: u64) -> io::Result<()> {
    file.read_exact_at(room, offset)
}

pub fn identify(_: &File, metadata: &Metadata) -> io::Result<FileIdentity> {
    let age = Duration::new(metadata.ctime().max(0) as u64, metadata.ctime_nsec() as u32);
    Ok(FileIdentity {
        volume: metadata.dev(),
        number: metadata.ino(),
        changed: UNIX_EPOCH + age,
        links: metadata.nlink(),
    })
}

/// Asks the kernel to timestamp arriving data. Where the system has no timestamps for TCP, data
/// counts as arriving when it is read.
pub(crate) fn ask_for_stamps(socket: &Socket) {
    let on: libc::c_int = 1;
    let (value, size) = (ptr::from_ref(&on).cast(), size_of_val(&on) as libc::socklen_t);
    // SAFETY: the descriptor is open, and `value` points to `size` bytes.
    unsafe {
        libc::setsockopt(socket.as_raw_fd(), libc::SOL_SOCKET, libc::SO_TIMESTAMP, value, size)
    };
}

pub(crate) fn receive_with_stamp(
    socket: &Socket,
    room: &mut [MaybeUninit<u8>],
) -> io::Result<(usize, Option<SystemTime>)> {
    let mut room = libc::iovec { iov_base: room.as_mut_ptr().cast(), iov_len: room.len() };
    let mut control = [0u64; 8];
    // SAFETY: all zeros is a valid `msghdr`.
    let mut message: libc::msghdr = unsafe { mem::zeroed() };
    (message.msg_iov, message.msg_iovlen) = (&raw mut room, 1);
    message.msg_control = control.as_mut_ptr().cast();
    message.msg_controllen = size_of_val(&control) as _;
    // SAFETY: `message` points to `room` and `control`, which are writable and outlive it.
    let result = unsafe { libc::recvmsg(socket.as_raw_fd(), &mut message, 0) };
    let length = usize::try_from(result).map_err(|_| io::Error::last_os_error())?;
    // SAFETY: the `recvmsg` above has just filled `message` in, and `control` is still alive.
    Ok((length, unsafe { stamp_of(&message) }))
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

/// Offers `parts` to the kernel, and returns how many bytes it took. A remote end that has gone
/// gives an error, and no SIGPIPE.
#[inline]
pub(crate) fn send(socket: &Socket, parts: &[IoSlice<'_>]) -> io::Result<usize> {
    match parts {
        [only] => socket.send_with_flags(only, libc::MSG_NOSIGNAL),
        _ => socket.send_vectored_with_flags(parts, libc::MSG_NOSIGNAL),
    }
}
