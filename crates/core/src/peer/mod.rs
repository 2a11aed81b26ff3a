//! The JS threads that the core talks to. Each is a *peer*, at the other end of one pipe.

mod abandoned;
mod calls;
mod exchange;
mod flush;
mod inbox;
mod leases;
mod link;
mod outbox;
mod window;

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use handoff_engine::Handle;
use handoff_wire::{Header, Id, Kind, Message};

use crate::trace::Timing;
use calls::{Calls, is_call};
use exchange::Served;
pub(crate) use exchange::{Demand, Ending, Exchange, HeadFromJs, Receiver};
use flush::Flushes;
pub(crate) use inbox::Chunk;
pub use leases::Leases;
use link::Link;
pub(crate) use link::PeerPhase;
pub use outbox::Outbox;
pub(crate) use window::{MAX_CONNECTION_GROWTH, MAX_SERVER_GROWTH};

/// The core's record of one JS thread: its outbox, its open exchanges, and the sockets that it has
/// lent.
///
/// The peer lives on the engine's thread, and its runtime keeps it until `Runtime::remove_peer`.
pub struct Peer {
    engine: Handle,
    link: Rc<Link>,
    served: Rc<Served>,
    calls: Rc<Calls<Exchange>>,
    flushes: Flushes,
    leases: Rc<Leases>,
    owes_answer_to_ping: Cell<bool>,
}

impl Peer {
    /// Returns the peer's number, which the runtime never reuses.
    pub fn index(&self) -> usize {
        self.link.index
    }

    pub fn leases(&self) -> &Rc<Leases> {
        &self.leases
    }

    /// Writes the output of the `count` WebSockets that JS has named in `Flush` messages, and
    /// returns for each the number of bytes that the kernel has not taken. Returns `None` until all
    /// those messages have come. This runs tasks, and so must not be called from a task.
    pub fn flush_websockets(&self, count: usize) -> Option<Vec<Option<usize>>> {
        self.flushes.run(&self.engine, |id| self.exchange(id), count)
    }

    pub(crate) fn open_call(&self, header: Header) -> Option<Rc<Exchange>> {
        Exchange::open_call(&self.calls, header).inspect(|call| self.adopt(call))
    }

    /// Binds an exchange to this peer. Call this only once it is certain that the peer begins the
    /// exchange.
    #[inline]
    pub(crate) fn adopt(&self, exchange: &Exchange) {
        exchange.bind(&self.link);
    }

    /// Sends the `Request` message of an exchange that no peer has begun. If this peer begins it,
    /// the response's cookie must name `new_seat`.
    pub(crate) fn offer(&self, exchange: &Exchange, request: Message<'_>, new_seat: Option<u16>) {
        exchange.note_offered(self.index(), new_seat);
        self.link.send(request);
    }

    /// Finds one of this peer's exchanges. JS names only requests that it has begun, so an exchange
    /// that has no peer yet is bound to this peer.
    pub(crate) fn exchange(&self, id: Id) -> Option<Rc<Exchange>> {
        let found = if is_call(id) { self.calls.get(id) } else { self.served.slots.get(id) };
        found.filter(|exchange| exchange.bind(&self.link))
    }

    pub(crate) fn open_exchanges(&self) -> usize {
        self.link.open_exchanges()
    }

    /// Sends a message that is about no exchange.
    pub(crate) fn tell(&self, header: Header, text: &[u8]) {
        self.link.send(Message { text, ..header.into() });
    }

    /// Asks JS for a `Free` message, unless the last ping is still unanswered.
    pub(crate) fn ping(&self) {
        if !self.owes_answer_to_ping.replace(true) {
            self.tell(Header::new(Kind::Ping, Id::default(), 0), &[]);
        }
    }

    pub(crate) fn phase(&self) -> PeerPhase {
        self.link.phase()
    }

    /// Moves the peer to a later phase, and wakes the tasks of its requests so that they see the
    /// change.
    pub(crate) fn advance_to(&self, phase: PeerPhase) {
        self.link.advance_to(phase);
        self.own_requests().for_each(|exchange| exchange.wake_task());
    }

    /// Dismisses a retiring peer, and ends the requests that it still has open.
    pub(crate) fn cut_off(&self) {
        self.link.dismiss();
        self.own_requests().for_each(|exchange| exchange.end_without_js());
    }

    fn own_requests(&self) -> impl Iterator<Item = Rc<Exchange>> {
        self.served.slots.all().into_iter().filter(|exchange| exchange.belongs_to(&self.link))
    }

    /// Leaves a value for the task of an exchange. The value is dropped if the exchange has ended.
    pub(crate) fn leave_parcel(&self, id: Id, parcel: impl Any) {
        if let Some(exchange) = self.exchange(id) {
            exchange.leave_parcel(parcel);
        }
    }

    pub(crate) fn receive(&self, kind: Kind, message: Message<'_>) {
        let Header { id, value, .. } = message.header;
        match kind {
            Kind::Read => self.leases.read(id),
            Kind::Release => self.link.abandoned.release(id, value, self.engine.now()),
            Kind::Flush => self.flushes.add(id),
            Kind::Free => self.owes_answer_to_ping.set(false),
            // A message that finds no exchange is late, since its client has left, and is ignored.
            _ => self.exchange(id).map_or((), |exchange| exchange.receive(kind, message)),
        }
    }
}

/// All the peers of a runtime, and the table of served requests that they share. The runtime and
/// its server both hold this by `Rc`.
#[derive(Default)]
pub(crate) struct Peers {
    all: RefCell<Vec<Rc<Peer>>>,
    served: Rc<Served>,
    total: Cell<usize>,
}

impl Peers {
    pub fn add(&self, engine: &Handle, outbox: Outbox, is_traced: bool) -> Rc<Peer> {
        let peer = Rc::new(Peer {
            engine: engine.clone(),
            leases: Leases::new(engine, outbox.clone(), is_traced).into(),
            link: Link::new(self.total.replace(self.total.get() + 1), outbox).into(),
            served: self.served.clone(),
            calls: Rc::default(),
            flushes: Flushes::default(),
            owes_answer_to_ping: Cell::default(),
        });
        self.all.borrow_mut().push(peer.clone());
        peer
    }

    pub fn get(&self, index: usize) -> Option<Rc<Peer>> {
        self.all.borrow().iter().find(|peer| peer.index() == index).cloned()
    }

    /// Removes a peer, and fails the requests and the calls that it has begun.
    pub fn remove(&self, peer: &Peer) {
        self.all.borrow_mut().retain(|other| other.index() != peer.index());
        peer.link.advance_to(PeerPhase::Gone);
        peer.own_requests().chain(peer.calls.all()).for_each(|it| it.end_without_js());
    }

    /// Returns the peer that started the runtime. That peer writes the log, and takes every request
    /// unless the server has threads for requests.
    pub fn first(&self) -> Option<Rc<Peer>> {
        self.all.borrow().first().cloned()
    }

    /// Opens an exchange for a request, which has no peer yet.
    #[inline]
    pub fn open_exchange(&self, timing: Option<Box<Timing>>) -> Rc<Exchange> {
        Exchange::open(&self.served, timing)
    }

    /// Counts the requests whose clients have left, and whose handlers have yet to begin or to end.
    pub fn abandoned_requests(&self) -> usize {
        let begun: usize =
            self.all.borrow().iter().map(|peer| peer.link.abandoned.unreleased()).sum();
        begun + self.served.abandoned.get()
    }

    /// Stops counting the handlers that have outlived their clients by `limit`.
    pub fn release_abandoned(&self, now: Instant, limit: Duration) {
        self.all.borrow().iter().for_each(|peer| peer.link.abandoned.release_abandoned(now, limit));
    }

    pub fn tell_all_but_first(&self, header: Header) {
        self.all.borrow().iter().skip(1).for_each(|peer| peer.tell(header, &[]));
    }

    /// Sends every peer a message that is about no one exchange.
    pub fn broadcast(&self, header: Header, text: &[u8]) {
        self.all.borrow().iter().for_each(|peer| peer.tell(header, text));
    }
}
