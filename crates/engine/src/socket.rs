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

/// The smallest write that goes straight to the kernel. A smaller write gains more from being
/// batched with other sockets than from sparing a copy.
const MIN_DIRECT_BYTES: usize = 32 * 1024;

/// A connected TCP or Unix socket, which one task uses on the engine's thread. Dropping it makes
/// one last try to write the waiting output, and then closes the socket unless it is borrowed.
pub struct Socket(Rc<State>);

impl Socket {
    /// Takes ownership of a connection that was accepted or opened elsewhere.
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

    /// Sets the waker of the one task that uses this socket.
    pub fn set_waker(&self, waker: &Waker) {
        self.0.task.borrow_mut().clone_from(waker);
    }

    pub fn input(&self) -> RefMut<'_, Input> {
        self.0.input.borrow_mut()
    }

    /// Asks for one more read. The task is woken when that read has added input, or found the
    /// input's end.
    pub fn read_more(&self) {
        self.0.wants_input.set(true);
        self.0.queue_read();
    }

    /// Gives every read room for `bytes`, so that input up to that size is never split.
    pub fn set_min_read_size(&self, bytes: usize) {
        self.0.min_read_size.set(bytes);
    }

    /// Has the engine learn of an error only by reading. The kernel reports an error only once, and
    /// this lets another writer of the socket be the one to get it.
    pub fn leave_errors_to_writer(&self) {
        self.0.has_other_writer.set(true);
    }

    /// Returns the count of all bytes that were ever read.
    pub fn received(&self) -> u64 {
        self.0.received.get()
    }

    /// Returns whether the input has ended, so that nothing more will be added to it.
    pub fn input_has_ended(&self) -> bool {
        self.0.input_has_ended.get()
    }

    /// Returns whether the other end has shut its side, or is gone. This is known without reading,
    /// so the kernel may still hold the last of the input.
    pub fn remote_has_closed(&self) -> bool {
        self.0.remote_has_closed.get()
    }

    /// Returns whether input, its end or an error is waiting, even if the engine has not seen it
    /// yet. This costs a system call.
    pub fn has_news(&self) -> bool {
        !self.input().is_empty()
            || !self.0.socket().peek(&mut [MaybeUninit::uninit()]).is_err_and(|error| {
                error.kind() == io::ErrorKind::WouldBlock && self.0.error.get().is_none()
            })
    }

    /// Returns the error with which the connection has failed. After an error nothing can be sent.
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

    /// Writes the output now, and then part of a file, with no copy. Returns how many bytes of the
    /// file were sent, which is 0 if the socket is blocked, or `None` if the kernel cannot send the
    /// file.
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
            // Not every file system supports `sendfile`. Any other error shows again when the
            // caller reads and writes the file in the usual way.
            Err(_) => Ok(None),
        }
    }

    /// Returns whether the kernel refused the last write, because the other end has not taken the
    /// earlier ones.
    pub fn is_blocked(&self) -> bool {
        !self.0.is_writable.get()
    }

    /// Wakes the task once, when fewer than `bytes` wait in the output. The task is also woken
    /// whenever the socket becomes blocked.
    pub fn wake_below(&self, bytes: usize) {
        self.0.wake_below.set(bytes);
    }

    /// Returns how many bytes the kernel has taken that the other end has yet to acknowledge. This
    /// costs a system call. See [`TELLS_ACKNOWLEDGED`](crate::TELLS_ACKNOWLEDGED).
    pub fn unacknowledged(&self) -> usize {
        self.0.unacknowledged()
    }

    /// Returns a count of bytes that grows for as long as the other end takes what is sent, however
    /// slowly. This costs a system call.
    pub fn delivered(&self) -> i64 {
        self.0.delivered()
    }

    /// Shuts the sending side of the connection. Call this only when the output is empty.
    pub fn shut_down_output(&self) {
        self.0.socket().shutdown(Shutdown::Write).ok();
    }

    /// Sets whether the other end gets a reset when the socket closes, even if the process's death
    /// is what closes it.
    pub fn reset_on_close(&self, resets: bool) {
        self.0.socket().set_linger(resets.then_some(Duration::ZERO)).ok();
    }

    /// Returns the address of the other end, or `None` on a Unix socket.
    pub fn remote(&self) -> Option<SocketAddr> {
        self.0.remote
    }

    pub fn view(&self) -> SocketView {
        SocketView(Rc::downgrade(&self.0))
    }
}

/// A write adds to the output, and takes all that it is given. A large write goes straight to the
/// kernel if nothing waits ahead of it, so that only the bytes that the kernel refuses are copied.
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

/// A weak reference to a socket, which reports facts about it without keeping it open. Its calls
/// return `None` once the `Socket` has been dropped. The default view has no socket.
#[derive(Clone, Default)]
pub struct SocketView(Weak<State>);

impl SocketView {
    pub fn local(&self) -> Option<SocketAddr> {
        self.0.upgrade()?.socket().local_addr().ok()?.as_socket()
    }

    /// Returns when the kernel received the bytes that were last read, if the engine asks for
    /// arrival times.
    pub fn arrival(&self) -> Option<Instant> {
        self.0.upgrade()?.arrival.as_ref().map(std::cell::Cell::get)
    }

    /// Returns how many bytes the other end has acknowledged, and how many were ever added to the
    /// output. Returns `None` after an error. This costs a system call.
    pub fn progress(&self) -> Option<(u64, u64)> {
        let state = self.0.upgrade().filter(|state| state.error.get().is_none())?;
        let total = state.output.borrow().total();
        Some((state.delivered().max(0) as u64, total))
    }

    /// Returns as much of Linux's `struct tcp_info` as the kernel has. It is empty on other
    /// systems.
    pub fn tcp_info(&self) -> Option<Vec<u8>> {
        Some(sys::tcp_info(self.0.upgrade()?.socket()))
    }
}
