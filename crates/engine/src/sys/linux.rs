//! The system calls that are specific to Linux.

use std::fs::File;
use std::hint::black_box;
use std::io;
use std::ops::Range;
use std::os::fd::AsRawFd;

use socket2::{SockAddr, Socket};

pub use super::unix::*;

pub(crate) const POLLER: &str = "epoll";

/// Has the allocator keep freed memory. This changes the whole process, so only a program should
/// call it, and not a library.
///
/// glibc gives freed megabytes back to the kernel at once, and pays for their page faults again,
/// until it has seen a larger block freed. This function frees such a block without touching it.
/// glibc then keeps up to twice the block's size.
pub fn keep_freed_memory() {
    drop(black_box(Vec::<u8>::with_capacity(8 * 1024 * 1024)));
}

pub(crate) fn share_port(socket: &Socket) -> io::Result<()> {
    socket.set_reuse_port(true)
}

/// Has the kernel choose among a shared port's `count` sockets by a hash of the client's address.
pub(crate) fn choose_by_address(socket: &Socket, count: u32) -> io::Result<()> {
    use libc::{BPF_A, BPF_ABS, BPF_ALU, BPF_B, BPF_JA, BPF_JEQ, BPF_JMP, BPF_LD, BPF_MOD};
    use libc::{BPF_MUL, BPF_RET, BPF_RSH, BPF_W};
    const IP_HEADER: u32 = libc::SKF_NET_OFF.cast_unsigned();
    const GOLDEN_RATIO: u32 = 0x9e37_79b1;
    let step = |code: u32, jt, k| libc::sock_filter { code: code as u16, jt, jf: 0, k };
    let mut steps = [
        // The version of IP says where the last four bytes of the source address are.
        step(BPF_LD | BPF_B | BPF_ABS, 0, IP_HEADER),
        step(BPF_ALU | BPF_RSH, 0, 4),
        step(BPF_JMP | BPF_JEQ, 2, 6),
        step(BPF_LD | BPF_W | BPF_ABS, 0, IP_HEADER + 12),
        step(BPF_JMP | BPF_JA, 0, 1),
        step(BPF_LD | BPF_W | BPF_ABS, 0, IP_HEADER + 20),
        step(BPF_ALU | BPF_MUL, 0, GOLDEN_RATIO),
        step(BPF_ALU | BPF_RSH, 0, 16),
        step(BPF_ALU | BPF_MOD, 0, count),
        step(BPF_RET | BPF_A, 0, 0),
    ];
    let program = libc::sock_fprog { len: steps.len() as u16, filter: steps.as_mut_ptr() };
    let (value, length) = ((&raw const program).cast(), size_of_val(&program) as libc::socklen_t);
    let option = libc::SO_ATTACH_REUSEPORT_CBPF;
    // SAFETY: the descriptor is open, and the kernel copies the program and its steps during the
    // call.
    match unsafe { libc::setsockopt(socket.as_raw_fd(), libc::SOL_SOCKET, option, value, length) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

pub(crate) fn accept(listener: &Socket) -> io::Result<(Socket, SockAddr)> {
    listener.accept4(libc::SOCK_CLOEXEC | libc::SOCK_NONBLOCK)
}

/// Returns whether the byte at `offset` can be read without waiting for a disk.
pub fn is_cached(file: &File, offset: u64) -> bool {
    let mut byte = [0];
    let room = &mut [io::IoSliceMut::new(&mut byte)];
    rustix::io::preadv2(file, room, offset, rustix::io::ReadWriteFlags::NOWAIT) == Ok(1)
}

/// Creates an empty file that is only in memory and has no path, so that no other program writes to
/// it.
pub fn memory_file() -> io::Result<File> {
    Ok(rustix::fs::memfd_create("handoff", rustix::fs::MemfdFlags::CLOEXEC)?.into())
}

pub(crate) fn send_file(socket: &Socket, file: &File, mut range: Range<u64>) -> io::Result<usize> {
    let length = (range.end - range.start) as usize;
    Ok(rustix::fs::sendfile(socket, file, Some(&mut range.start), length)?)
}

/// Returns how many bytes in the send queue are unacknowledged. The request is `SIOCOUTQ`, which
/// has the same number as `TIOCOUTQ`.
pub(crate) fn unacknowledged(socket: &Socket) -> usize {
    let mut bytes: libc::c_int = 0;
    // SAFETY: the descriptor is open, and this request writes one `int`.
    unsafe { libc::ioctl(socket.as_raw_fd(), libc::TIOCOUTQ, &mut bytes) };
    bytes as usize
}

pub(crate) fn tcp_info(socket: &Socket) -> Vec<u8> {
    let mut info = vec![0u8; 512];
    let mut length = info.len() as libc::socklen_t;
    let (fd, room) = (socket.as_raw_fd(), info.as_mut_ptr().cast());
    // SAFETY: the descriptor is open, and the kernel writes at most `length` bytes to `room`.
    let failed = unsafe { libc::getsockopt(fd, libc::SOL_TCP, libc::TCP_INFO, room, &mut length) };
    info.truncate(if failed == 0 { length as usize } else { 0 });
    info
}
