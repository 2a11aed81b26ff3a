//! The JS threads that the core talks to. Each is a *peer*, at the other end of one pipe.

mod calls;
mod exchange;
mod flush;
mod inbox;
mod leases;
mod load;
mod outbox;
mod window;

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use handoff_engine::Handle;
use handoff_wire::{Header, Id, Kind, Message};

use crate::trace::Timing;
use exchange::Exchanges;
pub(crate) use exchange::{Demand, Ending, Exchange, HeadFromJs, Receiver};
use flush::Flushes;
pub(crate) use inbox::Chunk;
pub use leases::Leases;
use load::Load;
pub use outbox::Outbox;
pub(crate) use window::{MAX_CONNECTION_GROWTH, MAX_SERVER_GROWTH};

/// One JS thread: the way to it, its open exchanges, and the sockets that it has lent.
///
/// Its runtime keeps it, and it lasts as long as that does.
pub struct Peer {
    /// Tells this peer from the runtime's others, whose ids may be the same as its own.
    pub(crate) index: usize,
    engine: Handle,
    exchanges: Rc<Exchanges>,
    flushes: Flushes,
    leases: Rc<Leases>,
}

impl Peer {
    pub fn leases(&self) -> &Rc<Leases> {
        &self.leases
    }

    /// Writes the output of the `count` WebSockets that JS has named in `Flush` messages, and gives
    /// the bytes of each that the kernel has not taken. Gives `None` until all those messages have
    /// come. It runs tasks, and so must not be called from one.
    pub fn flush_websockets(&self, count: usize) -> Option<Vec<usize>> {
        self.flushes.run(&self.engine, &self.exchanges, count)
    }

    pub(crate) fn open_exchange(&self, timing: Option<Box<Timing>>) -> Rc<Exchange> {
        self.exchanges.open(timing)
    }

    pub(crate) fn open_call(&self, header: Header) -> Option<Rc<Exchange>> {
        self.exchanges.open_call(header)
    }

    pub(crate) fn exchange(&self, id: Id) -> Option<Rc<Exchange>> {
        self.exchanges.get(id)
    }

    /// The parcel is dropped if the exchange has ended.
    pub(crate) fn leave_parcel(&self, id: Id, parcel: impl Any) {
        if let Some(exchange) = self.exchange(id) {
            exchange.leave_parcel(parcel);
        }
    }

    pub(crate) fn load(&self) -> &Load {
        &self.exchanges.load
    }

    pub(crate) fn receive(&self, kind: Kind, message: Message<'_>) {
        let Header { id, value, .. } = message.header;
        match kind {
            Kind::Read => self.leases.read(id),
            Kind::Release => self.load().release(id, value, self.engine.now()),
            Kind::Flush => self.flushes.add(id),
            // A message that finds no exchange is a late one, for a client that has left.
            _ => self.exchange(id).map_or((), |exchange| exchange.receive(kind, message)),
        }
    }
}

/// All the peers of a runtime.
#[derive(Default)]
pub(crate) struct Peers(RefCell<Vec<Rc<Peer>>>);

impl Peers {
    pub fn add(&self, engine: &Handle, outbox: Outbox, is_traced: bool) -> Rc<Peer> {
        let mut all = self.0.borrow_mut();
        let peer = Rc::new(Peer {
            index: all.len(),
            engine: engine.clone(),
            leases: Leases::new(engine, outbox.clone(), is_traced).into(),
            exchanges: Exchanges::new(outbox).into(),
            flushes: Flushes::default(),
        });
        all.push(peer.clone());
        peer
    }

    /// Gives the peer that is to take the next request.
    pub fn choose(&self) -> Option<Rc<Peer>> {
        self.0.borrow().first().cloned()
    }

    pub fn for_each(&self, mut visit: impl FnMut(&Peer)) {
        self.0.borrow().iter().for_each(|peer| visit(peer));
    }

    /// Sends every peer a message that is about no one exchange.
    pub fn broadcast(&self, header: Header, text: &[u8]) {
        self.for_each(|peer| peer.exchanges.send(Message { text, ..header.into() }));
    }
}
