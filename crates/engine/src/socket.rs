//! A connected socket, with one buffer each way. The engine makes its system calls: a task says
//! what it wants, and is woken when something has changed.

use std::cell::RefMut;
use std::fs::File;
use std::io;
use std::mem::{ManuallyDrop, MaybeUninit};
use std::net::{Shutdown, SocketAddr};
use std::ops::Range;
use std::rc::{Rc, Weak};
use std::task::Waker;
use std::time::{Duration, Instant};

use crate::io::State;
use crate::reactor::Held;
use crate::{Handle, Input, Output, sys};

/// Less than this gains more from being written along with other sockets than from sparing a copy.
const MIN_DIRECT_BYTES: usize = 32 * 1024;

/// Dropping it closes the socket, after one last try to write what waits.
pub struct Socket(Rc<State>);

impl Socket {
    /// Takes in a connection that was accepted elsewhere.
    pub fn adopt(engine: &Handle, socket: socket2::Socket) -> io::Result<Self> {
        socket.set_nonblocking(true)?;
        Self::take_in(engine, socket.into())
    }

    /// Uses a socket that is already non-blocking, and never closes it. Its owner must keep it open
    /// until the result is dropped.
    pub fn borrow(engine: &Handle, socket: ManuallyDrop<socket2::Socket>) -> io::Result<Self> {
        Self::take_in(engine, socket.into())
    }

    pub(crate) fn new(
        engine: &Handle,
        socket: socket2::Socket,
        remote: Option<SocketAddr>,
    ) -> io::Result<Self> {
        engine.sockets().open(engine.reactor(), socket.into(), remote).map(Self)
    }

    fn take_in(engine: &Handle, held: Held) -> io::Result<Self> {
        if engine.sockets().wants_arrival_times() {
            sys::ask_for_stamps(held.socket());
        }
        let remote = held.socket().peer_addr()?.as_socket();
        engine.sockets().open(engine.reactor(), held, remote).map(Self)
    }

    /// The one task that uses this socket.
    pub fn set_waker(&self, waker: &Waker) {
        self.0.task.borrow_mut().clone_from(waker);
    }

    pub fn input(&self) -> RefMut<'_, Input> {
        self.0.input.borrow_mut()
    }

    /// Asks for one more read. The task is woken when that has added input, or found its end.
    pub fn read_more(&self) {
        self.0.wants_input.set(true);
        self.0.queue_read();
    }

    /// Gives every read room for this much, so that input up to that size is never split.
    pub fn set_min_read_size(&self, bytes: usize) {
        self.0.min_read_size.set(bytes);
    }

    /// The kernel reports an error only once. With this, the engine takes one only by reading, so
    /// that whoever else writes to the socket may be the one to hear of it.
    pub fn leave_errors_to_writer(&self) {
        self.0.has_other_writer.set(true);
    }

    /// All bytes that were ever read.
    pub fn received(&self) -> u64 {
        self.0.received.get()
    }

    /// Nothing more will be added to the input.
    pub fn input_has_ended(&self) -> bool {
        self.0.input_has_ended.get()
    }

    /// The other end has shut its side, or is gone. This is known without reading, so the kernel may
    /// still hold the last of its input.
    pub fn remote_has_closed(&self) -> bool {
        self.0.remote_has_closed.get()
    }

    /// Whether input, its end or an error waits, even if the engine has not heard of that yet. Costs
    /// a system call.
    pub fn has_news(&self) -> bool {
        !self.input().is_empty()
            || !self.0.socket().peek(&mut [MaybeUninit::uninit()]).is_err_and(|error| {
                error.kind() == io::ErrorKind::WouldBlock && self.0.error.get().is_none()
            })
    }

    /// The connection has failed, and nothing more can be sent.
    pub fn error(&self) -> Option<io::Error> {
        self.0.error.get().map(io::Error::from_raw_os_error)
    }

    pub fn output(&self) -> RefMut<'_, Output> {
        self.0.output.borrow_mut()
    }

    /// Has the output written at the end of this turn, and the rest as the kernel makes room.
    pub fn flush(&self) {
        self.0.queue_write();
    }

    /// Writes the output now. It tries even a blocked socket, whose peer may have made room since
    /// the engine last polled.
    pub fn write_now(&self) {
        self.0.is_writable.set(true);
        self.0.write();
    }

    /// Writes the output now, and then some of a file, with no copy. Gives how much of the file
    /// that was, which is 0 if the socket is blocked. `None` if the kernel cannot send it.
    pub fn send_file(&self, file: &File, range: Range<u64>) -> io::Result<Option<usize>> {
        self.0.write();
        if self.is_blocked() || !self.output().is_empty() {
            return self.error().map_or(Ok(Some(0)), Err);
        }
        match sys::send_file(self.0.socket(), file, range) {
            Ok(0) => Err(io::ErrorKind::UnexpectedEof.into()),
            Ok(length) => {
                self.output().count_bypassed(length);
                Ok(Some(length))
            }
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                self.0.note_blocked();
                Ok(Some(0))
            }
            // Not every file system can do this. Any other fault shows again in the usual way.
            Err(_) => Ok(None),
        }
    }

    /// The kernel refused the last write, because the other end has not taken the earlier ones.
    pub fn is_blocked(&self) -> bool {
        !self.0.is_writable.get()
    }

    /// Wakes the task once, when fewer than `bytes` wait in the output. It is also woken whenever
    /// the socket becomes blocked.
    pub fn wake_below(&self, bytes: usize) {
        self.0.wake_below.set(bytes);
    }

    /// Bytes that the kernel took and the other end's has yet to acknowledge. Costs a system call.
    /// See [`TELLS_ACKNOWLEDGED`](crate::TELLS_ACKNOWLEDGED).
    pub fn unacknowledged(&self) -> usize {
        self.0.unacknowledged()
    }

    /// Grows for as long as the other end takes what is sent, however slowly. Costs a system call.
    pub fn delivered(&self) -> i64 {
        self.0.delivered()
    }

    /// Call when the output is empty.
    pub fn shut_down_output(&self) {
        self.0.socket().shutdown(Shutdown::Write).ok();
    }

    /// Whether the other end gets a reset when the socket closes, even if that is by the process's death.
    pub fn reset_on_close(&self, resets: bool) {
        self.0.socket().set_linger(resets.then_some(Duration::ZERO)).ok();
    }

    /// `None` on a Unix socket.
    pub fn remote(&self) -> Option<SocketAddr> {
        self.0.remote
    }

    pub fn view(&self) -> SocketView {
        SocketView(Rc::downgrade(&self.0))
    }
}

/// Adds to the output, and takes all that it is given. Much at once goes straight to the kernel if
/// nothing waits ahead of it, so that only what the kernel refuses is copied.
impl io::Write for &Socket {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_vectored(&[io::IoSlice::new(bytes)])
    }

    fn write_vectored(&mut self, parts: &[io::IoSlice<'_>]) -> io::Result<usize> {
        let total = parts.iter().map(|part| part.len()).sum();
        let mut sent = if total >= MIN_DIRECT_BYTES { self.0.write_directly(parts) } else { 0 };
        let output = &mut *self.output();
        for part in parts {
            output.append(part.get(sent..).unwrap_or_default());
            sent = sent.saturating_sub(part.len());
        }
        Ok(total)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.0.write();
    }
}

/// Facts about a socket, for those who must not keep it open. The default one has no socket.
#[derive(Clone, Default)]
pub struct SocketView(Weak<State>);

impl SocketView {
    pub fn local(&self) -> Option<SocketAddr> {
        self.0.upgrade()?.socket().local_addr().ok()?.as_socket()
    }

    /// When the kernel got what was last read, if the engine asks for arrival times.
    pub fn arrival(&self) -> Option<Instant> {
        self.0.upgrade()?.arrival.as_ref().map(std::cell::Cell::get)
    }

    /// How far the other end has come in the output, and all of that so far. Costs a system call.
    pub fn progress(&self) -> Option<(u64, u64)> {
        let state = self.0.upgrade().filter(|state| state.error.get().is_none())?;
        let total = state.output.borrow().total();
        Some((state.delivered().max(0) as u64, total))
    }

    /// As much of Linux's `struct tcp_info` as the kernel has, and so nothing on other systems.
    pub fn tcp_info(&self) -> Option<Vec<u8>> {
        Some(sys::tcp_info(self.0.upgrade()?.socket()))
    }
}
