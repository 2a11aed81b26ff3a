//! A read or a write, as it is given to io_uring.

use socket2::SockRef;

/// More operations in one system call would gain little, and delay the first of them.
pub const OPERATIONS_PER_CALL: usize = 32;

/// One read or write of a non-blocking socket. It borrows the socket and the buffer.
pub enum Operation<'a> {
    /// A read that appends to the buffer, up to its capacity.
    Receive(SockRef<'a>, &'a mut Vec<u8>),
    Send(SockRef<'a>, &'a [u8]),
}
