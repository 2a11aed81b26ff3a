//! Sockets that JS lends to the core for reading, as the node:http face does.
//!
//! JS still owns such a socket: it writes to the socket, and closes it. The core only groups the
//! socket's reads with those of other sockets. It reads once for each `Read` message, and keeps
//! those bytes until the next `Read`, so a lease can end at any moment with no byte lost in the
//! pipe.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::io;
use std::rc::Rc;
use std::task::{Poll, Waker};

use handoff_engine::{Handle, Socket};
use handoff_wire::{Header, Id, Kind, Message, Payload, flags};

use super::outbox::Outbox;
use crate::trace;

/// Input up to this size crosses as Latin-1 text, which costs JS less than a buffer.
const MAX_TEXT_BYTES: usize = 16 * 1024;

/// The sockets that one peer has lent, by the ids that JS gave them. Each lease has a task on the
/// engine's thread, which sends the socket's input to JS until `end` is called.
pub struct Leases {
    engine: Handle,
    outbox: Outbox,
    /// Whether JS is told when each input arrived, for a trace.
    reports_times: bool,
    by_slot: RefCell<Vec<Option<Rc<Lease>>>>,
}

struct Lease {
    id: Id,
    socket: Socket,
    task: RefCell<Waker>,
    /// Whether JS has asked for input, and has not been sent any since.
    is_wanted: Cell<bool>,
}

impl Leases {
    pub(crate) fn new(engine: &Handle, outbox: Outbox, reports_times: bool) -> Self {
        Self { engine: engine.clone(), outbox, reports_times, by_slot: RefCell::default() }
    }

    /// Starts a lease and its first read. JS must reuse the slots of its ids, so that the table
    /// stays dense.
    pub fn begin(self: &Rc<Self>, id: Id, socket: Socket) {
        socket.leave_errors_to_writer();
        socket.set_min_read_size(MAX_TEXT_BYTES);
        socket.read_more();
        let task = Waker::noop().clone().into();
        let lease = Rc::new(Lease { id, socket, task, is_wanted: true.into() });
        let (leases, watched) = (self.clone(), Rc::downgrade(&lease));
        let (mut by_slot, slot) = (self.by_slot.borrow_mut(), id.slot as usize);
        if by_slot.len() <= slot {
            by_slot.resize(slot + 1, None);
        }
        by_slot[slot] = Some(lease);
        let mut has_waker = false;
        self.engine.spawn(poll_fn(move |cx| {
            let Some(lease) = watched.upgrade() else { return Poll::Ready(()) };
            if !std::mem::replace(&mut has_waker, true) {
                lease.socket.set_waker(cx.waker());
                lease.task.borrow_mut().clone_from(cx.waker());
            }
            leases.forward(&lease);
            Poll::Pending
        }));
    }

    /// Ends a lease. Reading stops before this returns, so the owner may then close the socket.
    /// Returns the input that was read beyond the `seen` bytes that JS has received.
    pub fn end(&self, id: Id, seen: u64) -> Vec<u8> {
        let Some(lease) = self.find(id) else { return Vec::new() };
        self.by_slot.borrow_mut()[id.slot as usize] = None;
        lease.task.borrow().wake_by_ref();
        let is_unseen = lease.socket.received() > seen;
        if is_unseen { lease.socket.input().to_vec() } else { Vec::new() }
    }

    /// Returns the number of bytes that the owner has written and the remote kernel has yet to
    /// acknowledge.
    pub fn unacknowledged(&self, id: Id) -> usize {
        self.find(id).map_or(0, |lease| lease.socket.unacknowledged())
    }

    /// Handles a `Read` message, by dropping the last input and reading once more.
    pub(crate) fn read(&self, id: Id) {
        let Some(lease) = self.find(id).filter(|it| !it.is_wanted.replace(true)) else { return };
        std::mem::take(&mut *lease.socket.input());
        lease.socket.read_more();
        if lease.socket.input_has_ended() {
            lease.task.borrow().wake_by_ref();
        }
    }

    fn find(&self, id: Id) -> Option<Rc<Lease>> {
        self.by_slot.borrow().get(id.slot as usize)?.clone().filter(|lease| lease.id == id)
    }

    fn forward(&self, Lease { id, socket, is_wanted, .. }: &Lease) {
        let input = socket.input();
        if (input.is_empty() && !socket.input_has_ended()) || !is_wanted.replace(false) {
            return;
        }
        if input.is_empty() {
            let errno = socket.error().as_ref().and_then(io::Error::raw_os_error).unwrap_or(0);
            let header = Header::new(Kind::Input, *id, errno.unsigned_abs()).with(flags::END);
            return (self.outbox)(header.into());
        }
        if self.reports_times {
            let now = trace::now();
            let times = [socket.view().arrival().map_or(now, trace::micros), now];
            let (message, times) = (Header::new(Kind::Times, *id, 0), times.map(f64::to_ne_bytes));
            let body = Payload::Borrowed(times.as_flattened());
            (self.outbox)(Message { body, ..message.into() });
        }
        let message = Message::from(Header::new(Kind::Input, *id, 0));
        (self.outbox)(match input.len() {
            ..=MAX_TEXT_BYTES => Message { text: &input, ..message },
            _ => Message { body: Payload::Borrowed(&input), ..message },
        });
    }
}
