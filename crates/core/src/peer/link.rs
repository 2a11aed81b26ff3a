//! What the exchanges of one peer share: the way to it, and how far it is from leaving.

use std::cell::Cell;

use handoff_wire::{Header, Id, Kind, Message};

use super::load::Load;
use super::outbox::Outbox;

/// A peer's way from serving to gone. Only a server with several threads replaces one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PeerPhase {
    Serving,
    /// Another thread has its seat, and its open exchanges may finish.
    Retiring,
    /// Only the exchanges that have an end of their own may finish.
    Overdue,
    /// It has been told `Stopped`, and may still make calls.
    Retired,
    /// Its thread has ended or is stuck, so nothing is sent to it or taken from it.
    Gone,
}

pub(super) struct Link {
    /// No other peer of the runtime has had this number.
    pub index: usize,
    outbox: Outbox,
    pub load: Load,
    phase: Cell<PeerPhase>,
    /// The requests and WebSockets that it has begun, and that have not ended.
    open: Cell<usize>,
}

impl Link {
    pub fn new(index: usize, outbox: Outbox) -> Self {
        let (load, open) = Default::default();
        Self { index, outbox, load, phase: PeerPhase::Serving.into(), open }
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

    /// A peer never goes back to an earlier phase.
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

    /// Tells a retiring peer that its work is over, and how many exchanges that has cut.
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
