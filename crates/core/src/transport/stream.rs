//! `Transport`, which puts a socket and its TLS session behind one pair of buffers.

use std::cell::{Cell, RefCell, RefMut};
use std::task::{Context, Waker};
use std::time::Duration;

use handoff_engine::{Handle, Input, Output, Socket};

use super::error::TransportError;
use super::stall::Stall;
use super::tls::{Negotiated, Tls};

/// The threshold for backpressure. A protocol adds no more output while this much is queued.
const OUTPUT_LIMIT: usize = 256 * 1024;

/// One connection, of a server or a client, which one task at a time drives on the engine's thread.
/// Dropping it closes the socket at once, so call `close` first to be sure that the output arrives.
pub(crate) struct Transport {
    pub(super) engine: Handle,
    pub(super) socket: Socket,
    pub(super) tls: Option<Box<RefCell<Tls>>>,
    plaintext: Option<Box<(RefCell<Input>, RefCell<Output>)>>,
    stall: RefCell<Stall>,
    pub(super) ends_message: Cell<bool>,
}

impl Transport {
    pub fn new(engine: &Handle, socket: Socket) -> Self {
        let (engine, stall) = (engine.clone(), Stall::new(engine).into());
        Self { engine, socket, tls: None, plaintext: None, stall, ends_message: false.into() }
    }

    /// Sets the one task that the transport wakes, for input, for room in the output, and for
    /// errors.
    pub fn set_waker(&self, waker: &Waker) {
        self.socket.set_waker(waker);
    }

    /// Starts TLS. Any input that has been read so far is treated as the start of the handshake.
    pub fn start_tls(&mut self, tls: Tls) {
        (self.tls, self.plaintext) = (Some(Box::new(tls.into())), Some(Box::default()));
    }

    pub fn peer_chain(&self) -> Vec<rustls::pki_types::CertificateDer<'static>> {
        self.tls.as_ref().map(|tls| tls.borrow().peer_chain().to_vec()).unwrap_or_default()
    }

    /// Returns the socket if the connection has no TLS, so that bytes can be written to it
    /// directly.
    pub fn plain_socket(&self) -> Option<&Socket> {
        self.tls.is_none().then_some(&self.socket)
    }

    /// Returns what the TLS handshake has settled, or `None` if no handshake has ended.
    pub fn negotiated(&self) -> Option<Negotiated> {
        self.tls.as_ref()?.borrow().negotiated()
    }

    pub fn receive(&self) {
        if let Some(tls) = &self.tls {
            let records = std::mem::take(&mut *self.socket.input());
            tls.borrow_mut().decrypt(&records, &mut self.input());
        }
    }

    pub fn input(&self) -> RefMut<'_, Input> {
        self.plaintext.as_ref().map_or_else(|| self.socket.input(), |both| both.0.borrow_mut())
    }

    /// Asks for more input. The task is woken when there may be more, or the input has ended.
    pub fn read_more(&self) {
        if !self.input_has_ended() {
            self.socket.read_more();
        }
    }

    /// Returns the total number of bytes that have been read from the socket.
    pub fn received(&self) -> u64 {
        self.socket.received()
    }

    /// Returns whether the input has ended. Many clients close TLS without close_notify, so that
    /// counts as a normal end. HTTP's own framing shows whether a message was cut short.
    pub fn input_has_ended(&self) -> bool {
        self.socket.input_has_ended() || self.tls_has_ended()
    }

    /// Returns whether the other end will send no more. The last of its input may still be unread.
    pub fn remote_has_closed(&self) -> bool {
        self.socket.remote_has_closed() || self.tls_has_ended()
    }

    /// Returns whether input or its end is waiting, even in the kernel. This costs a system call.
    pub fn has_news(&self) -> bool {
        !self.input().is_empty() || self.input_has_ended() || self.socket.has_news()
    }

    /// Returns the error that has broken the connection, if there is one.
    pub fn error(&self) -> Option<TransportError> {
        let of_tls = self.tls.as_ref().and_then(|tls| tls.borrow().error());
        of_tls.or_else(|| self.socket.error().map(Into::into))
    }

    pub fn output(&self) -> RefMut<'_, Output> {
        self.plaintext.as_ref().map_or_else(|| self.socket.output(), |both| both.1.borrow_mut())
    }

    /// Returns whether more output may be added. If not, the task is woken when there is room.
    pub fn has_room(&self) -> bool {
        self.has_room_after(0)
    }

    /// Works like `has_room`, but also counts `bytes` that the caller is about to add.
    pub fn has_room_after(&self, bytes: usize) -> bool {
        let has_room = self.backlog() + bytes < OUTPUT_LIMIT;
        if !has_room {
            self.socket.wake_below(OUTPUT_LIMIT / 2);
        }
        has_room
    }

    /// Calls back when the kernel has taken all the output so far.
    pub fn when_written(&self, callback: Box<dyn FnOnce()>) {
        match &self.plaintext {
            Some(both) if !both.1.borrow().is_empty() => both.1.borrow_mut().when_removed(callback),
            _ => self.socket.output().when_removed(callback),
        }
    }

    /// Has the output written in this turn of the engine. Fails if the connection is broken, or if
    /// the client has taken nothing for `stall_limit`.
    pub fn send(
        &self,
        cx: &mut Context<'_>,
        stall_limit: Option<Duration>,
    ) -> Result<(), TransportError> {
        if let Some(tls) = &self.tls {
            let mut plaintext = self.output();
            tls.borrow_mut().encrypt(&mut plaintext, &self.socket, OUTPUT_LIMIT)?;
            if !plaintext.is_empty() && self.socket.output().is_empty() {
                // The kernel has taken every record, so no write is left to wake the task.
                cx.waker().wake_by_ref();
            } else if !plaintext.is_empty() {
                self.socket.wake_below(OUTPUT_LIMIT / 2);
            }
        }
        self.socket.flush();
        if let Some(error) = self.socket.error() {
            return Err(error.into());
        }
        let limit = stall_limit.filter(|_| self.is_blocked());
        self.fail_if_stalled(cx, limit)
    }

    /// Returns whether the kernel's send buffer for this connection is full.
    pub fn is_blocked(&self) -> bool {
        self.socket.is_blocked()
    }

    /// Returns how many of the bytes that were sent have reached the client's kernel. This costs a
    /// system call.
    pub fn delivered(&self) -> i64 {
        self.socket.delivered()
    }

    /// Returns the value that `delivered` will at least reach once all the output so far has
    /// arrived.
    pub fn sent(&self) -> i64 {
        let unencrypted = self.plaintext.as_ref().map_or(0, |both| both.1.borrow().len());
        self.socket.output().total() as i64 + unencrypted as i64
    }

    /// Notes that only the connection's end delimits the response. From here on, every end but
    /// `close` is a reset, even the process's death, so that half a body cannot pass for a whole
    /// body.
    pub fn end_will_delimit_message(&self) {
        self.ends_message.set(true);
        self.socket.reset_on_close(true);
    }

    /// Returns the number of bytes of output that the kernel has not taken.
    pub fn backlog(&self) -> usize {
        self.socket.output().len() + self.plaintext.as_ref().map_or(0, |both| both.1.borrow().len())
    }

    fn tls_has_ended(&self) -> bool {
        self.tls.as_ref().is_some_and(|tls| tls.borrow().has_ended())
    }

    pub(super) fn fail_if_stalled(
        &self,
        cx: &mut Context<'_>,
        limit: Option<Duration>,
    ) -> Result<(), TransportError> {
        if self.stall.borrow_mut().expired(cx, limit, || self.delivered()) {
            // Without a reset, the kernel would go on holding the output that the client does not
            // take.
            self.socket.reset_on_close(true);
            return Err(TransportError::Stalled);
        }
        Ok(())
    }
}
