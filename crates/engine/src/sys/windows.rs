//! The system calls that are specific to Windows.

use std::cell::RefCell;
use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, IoSlice};
use std::mem::MaybeUninit;
use std::ops::Range;
use std::os::windows::fs::FileExt;
use std::os::windows::io::{AsRawHandle, AsRawSocket, FromRawSocket, IntoRawSocket};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use mio::event::Event;
use mio::net::TcpStream;
use mio::{Interest, Registry, Token};
use socket2::{SockAddr, Socket};
use windows_sys::Win32::Networking::WinSock::WSAECONNRESET;
use windows_sys::Win32::Storage::FileSystem::{
    BY_HANDLE_FILE_INFORMATION, FILE_BASIC_INFO, FileBasicInfo, GetFileInformationByHandle,
    GetFileInformationByHandleEx,
};

use super::FileIdentity;

pub(crate) const POLLER: &str = "iocp";
/// Whether the system reports how many sent bytes are unacknowledged. Windows does not, so whatever
/// the kernel has taken counts as acknowledged.
pub const TELLS_ACKNOWLEDGED: bool = false;
/// The characters that a file's name must not have. A colon would name a drive, or one of a file's
/// hidden streams.
pub const FORBIDDEN_IN_FILE_NAMES: &[char] = &['/', '\\', '\0', ':'];
/// The most that one send offers the kernel.
const MAX_SEND: usize = 256 * 1024;
/// File times count tenths of a microsecond since 1601.
const UNIX_EPOCH_IN_TICKS: i64 = 116_444_736_000_000_000;

/// A socket in the form that the poller registers. Dropping it closes the socket.
pub(crate) struct Polled {
    socket: Socket,
    /// The same socket as a `TcpStream`, since mio polls only its own types. mio polls every kind
    /// of socket in the same way.
    alias: RefCell<Option<TcpStream>>,
}

impl Polled {
    pub fn new(socket: Socket) -> Self {
        // SAFETY: the socket is open for as long as the alias, which `drop` keeps from closing it.
        let alias = unsafe { TcpStream::from_raw_socket(socket.as_raw_socket()) };
        Self { socket, alias: Some(alias).into() }
    }

    pub fn socket(&self) -> &Socket {
        &self.socket
    }

    pub fn register(&self, registry: &Registry, token: Token, to: Interest) -> io::Result<()> {
        self.alias.borrow_mut().iter_mut().try_for_each(|it| registry.register(it, token, to))
    }

    /// Asks for further events. Each kind of event comes once, until it is asked for again. It then
    /// comes at once if its condition already holds.
    pub fn rearm(&self, registry: &Registry, token: Token, to: Interest) {
        self.alias.borrow_mut().iter_mut().for_each(|it| _ = registry.reregister(it, token, to));
    }

    pub fn deregister(&self, registry: &Registry) {
        self.alias.borrow_mut().iter_mut().for_each(|it| _ = registry.deregister(it));
    }
}

impl Drop for Polled {
    fn drop(&mut self) {
        self.alias.take().map(IntoRawSocket::into_raw_socket);
    }
}

/// mio reports a reset as the close of both directions, and not as an error.
pub(crate) fn failure_in(event: &Event, _: &Socket) -> Option<io::Error> {
    event.is_write_closed().then(|| io::Error::from_raw_os_error(WSAECONNRESET))
}

/// Does nothing, since Windows allows rebinding anyway. Its `SO_REUSEADDR` would let this socket
/// take a port that another program has.
pub(crate) fn allow_rebinding(_: &Socket) -> io::Result<()> {
    Ok(())
}

pub(crate) fn share_port(_: &Socket) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

pub(crate) fn choose_by_address(_: &Socket, _: u32) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

pub(crate) fn accept(listener: &Socket) -> io::Result<(Socket, SockAddr)> {
    // Windows reports `ConnectionReset` for a client that reset while it was in the queue.
    let (socket, peer) = listener.accept().map_err(|error| match error.kind() {
        ErrorKind::ConnectionReset => ErrorKind::ConnectionAborted.into(),
        _ => error,
    })?;
    socket.set_nonblocking(true)?;
    Ok((socket, peer))
}

pub(crate) fn may_have_client(_: &Socket) -> bool {
    true
}

pub(crate) fn is_socket(_: &Metadata) -> bool {
    false
}

/// Does nothing, since only glibc needs to be told to keep freed memory.
pub fn keep_freed_memory() {}

/// Returns false. Windows has no cheap way to tell whether a file is cached, so files are always
/// read on another thread.
pub fn is_cached(_: &File, _: u64) -> bool {
    false
}

pub fn memory_file() -> io::Result<File> {
    Err(ErrorKind::Unsupported.into())
}

/// Offers the start of `parts` to the kernel, and returns how many bytes it took. While its buffer
/// has any room, Windows takes a send whole, however large. Without a limit, a message of many
/// megabytes for a stalled client would count as delivered, and cause no back-pressure.
pub(crate) fn send(socket: &Socket, parts: &[IoSlice<'_>]) -> io::Result<usize> {
    let (mut offered, mut room) = (Vec::with_capacity(parts.len()), MAX_SEND);
    for part in parts {
        let length = part.len().min(room);
        offered.push(IoSlice::new(&part[..length]));
        room -= length;
    }
    socket.send_vectored(&offered)
}

pub(crate) fn send_file(_: &Socket, _: &File, _: Range<u64>) -> io::Result<usize> {
    Err(ErrorKind::Unsupported.into())
}

pub(crate) fn unacknowledged(_: &Socket) -> usize {
    0
}

pub(crate) fn tcp_info(_: &Socket) -> Vec<u8> {
    Vec::new()
}

pub(crate) fn ask_for_stamps(_: &Socket) {}

pub(crate) fn receive_with_stamp(
    socket: &Socket,
    room: &mut [MaybeUninit<u8>],
) -> io::Result<(usize, Option<SystemTime>)> {
    Ok((socket.recv(room)?, None))
}

pub fn read_at(file: &File, mut room: &mut [u8], mut offset: u64) -> io::Result<()> {
    while !room.is_empty() {
        let length = file.seek_read(room, offset)?;
        if length == 0 {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        room = &mut room[length..];
        offset += length as u64;
    }
    Ok(())
}

pub fn identify(file: &File, _: &Metadata) -> io::Result<FileIdentity> {
    let (mut facts, mut times) =
        (BY_HANDLE_FILE_INFORMATION::default(), FILE_BASIC_INFO::default());
    let (handle, size) = (file.as_raw_handle(), size_of_val(&times) as u32);
    // SAFETY: the file is open, and each call gets the structure that it fills in.
    let has_failed = unsafe {
        GetFileInformationByHandle(handle, &mut facts) == 0
            || GetFileInformationByHandleEx(handle, FileBasicInfo, (&raw mut times).cast(), size)
                == 0
    };
    if has_failed {
        return Err(io::Error::last_os_error());
    }
    // FAT keeps no change time, so the last write time counts too.
    let ticks = (times.ChangeTime.max(times.LastWriteTime) - UNIX_EPOCH_IN_TICKS).max(0) as u64;
    Ok(FileIdentity {
        volume: facts.dwVolumeSerialNumber.into(),
        number: u64::from(facts.nFileIndexHigh) << 32 | u64::from(facts.nFileIndexLow),
        changed: UNIX_EPOCH + Duration::from_micros(ticks / 10),
        links: facts.nNumberOfLinks.into(),
    })
}
