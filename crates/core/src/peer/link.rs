//! The state that a peer (a JS thread) shares with its exchanges: its outbox, its load and its
//! phase.

use std::cell::Cell;

use handoff_wire::{Header, Id, Kind, Message};

use super::abandoned::AbandonedRequests;
use super::outbox::Outbox;

/// The phases of a peer's life, in order. Only a server with several threads replaces a peer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PeerPhase {
    Serving,
    /// Another thread has taken the peer's seat. The peer's open exchanges may finish.
    Retiring,
    /// The peer no longer waits for endless bodies, such as event streams. Its other exchanges may
    /// finish.
    Overdue,
    /// The peer has been sent `Stopped`, and may still make calls.
    Retired,
    /// The peer's thread has ended or is stuck, so no message is sent to it or accepted from it.
    Gone,
}

/// The part of a peer that its exchanges hold by `Rc`. It may outlive the peer, and drops every
/// message once the peer's phase is `Gone`.
pub(super) struct Link {
    /// The peer's number, which the runtime never reuses.
    pub index: usize,
    outbox: Outbox,
    pub abandoned: AbandonedRequests,
    phase: Cell<PeerPhase>,
    /// The number of requests and WebSockets that the peer has begun, and that have not ended.
    open: Cell<usize>,
}

impl Link {
    pub fn new(index: usize, outbox: Outbox) -> Self {
        let (abandoned, open) = Default::default();
        Self { index, outbox, abandoned, phase: PeerPhase::Serving.into(), open }
    }

    #[inline]
    pub fn send(&self, message: Message<'_>) {
        if self.phase() != PeerPhase::Gone {
            (self.outbox)(message);
        }
    }

    pub fn phase(&self) -> PeerPhase {
        self.phase.get()
    }

    /// Moves the peer to `phase`, unless it is in a later phase already.
    pub fn advance_to(&self, phase: PeerPhase) {
        self.phase.update(|own| own.max(phase));
        self.report_if_done();
    }

    pub fn open_exchanges(&self) -> usize {
        self.open.get()
    }

    pub fn note_opened(&self) {
        self.open.update(|count| count + 1);
    }

    pub fn note_ended(&self) {
        self.open.update(|count| count - 1);
        self.report_if_done();
    }

    /// Sends `Stopped` to a retiring peer, with the number of its exchanges that are still open and
    /// so are cut off.
    pub fn dismiss(&self) {
        if matches!(self.phase(), PeerPhase::Retiring | PeerPhase::Overdue) {
            self.phase.set(PeerPhase::Retired);
            self.send(Header::new(Kind::Stopped, Id::default(), self.open.get() as u32).into());
        }
    }

    fn report_if_done(&self) {
        if self.phase() != PeerPhase::Serving && self.open.get() == 0 {
            self.dismiss();
        }
    }
}
