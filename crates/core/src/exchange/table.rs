//! Finds each message's exchange, fans out what is published, and counts what JS has yet to release.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::rc::{Rc, Weak};
use std::time::{Duration, Instant};

use handoff_engine::Handle;
use handoff_wire::{Header, Id, Kind, Message, Release, packing};
use slab::Slab;

use super::burst::Burst;
use super::{Chunk, Exchange, State};
use crate::outbox::Outbox;
use crate::trace::Timing;

/// Generations stay small enough for V8 to hold them unboxed.
const GENERATION_MASK: u32 = (1 << 30) - 1;
const SWEEP_INTERVAL: Duration = Duration::from_millis(250);

pub(crate) struct Exchanges {
    engine: Handle,
    outbox: Outbox,
    open: RefCell<Slab<Weak<Exchange>>>,
    generation: Cell<u32>,
    /// Subscribers are in the order of their slots, which is roughly that of their memory.
    topics: RefCell<HashMap<u32, BTreeSet<Id>>>,
    /// Until a message that cannot join it comes, or the tasks next run.
    burst: RefCell<Option<Burst>>,
    /// Aborted exchanges, and since when JS has known of each whose handler is still running.
    unreleased: RefCell<HashMap<Id, Option<Instant>>>,
    swept_at: Cell<Instant>,
    /// The WebSockets that JS has named in `Flush` messages since it last asked about any.
    pub(super) to_flush: RefCell<Vec<Id>>,
}

impl Exchanges {
    pub fn new(engine: &Handle, outbox: Outbox) -> Self {
        Self {
            engine: engine.clone(),
            outbox,
            open: RefCell::default(),
            generation: Cell::default(),
            topics: RefCell::default(),
            burst: RefCell::default(),
            unreleased: RefCell::default(),
            swept_at: engine.now().into(),
            to_flush: RefCell::default(),
        }
    }

    pub fn open(self: &Rc<Self>, timing: Option<Box<Timing>>) -> Rc<Exchange> {
        self.insert(State { timing, ..State::default() })
    }

    pub fn unreleased(&self) -> usize {
        self.unreleased.borrow().len()
    }

    /// Stops counting the handlers that have outlived their clients by `limit`.
    pub fn release_abandoned(&self, limit: Duration) {
        let now = self.engine.now();
        if now >= self.swept_at.get() + SWEEP_INTERVAL {
            self.swept_at.set(now);
            self.unreleased.borrow_mut().retain(|_, since| since.is_none_or(|t| now < t + limit));
        }
    }

    pub fn receive(self: &Rc<Self>, kind: Kind, message: Message<'_>) {
        if kind != Kind::Publish {
            self.end_burst();
        }
        let Header { id, value, .. } = message.header;
        match kind {
            Kind::Release => self.release(id, value),
            Kind::Subscribe => _ = self.topics.borrow_mut().entry(value).or_default().insert(id),
            Kind::Unsubscribe => self.unsubscribe(id, value),
            Kind::Publish => self.publish(message),
            Kind::Flush => self.to_flush.borrow_mut().push(id),
            // With no exchange, it is a late message for a client that has left.
            _ => self.find(id).map_or((), |exchange| exchange.receive(kind, message)),
        }
    }

    pub(super) fn send(&self, message: Message<'_>) {
        (self.outbox)(message);
    }

    pub(super) fn send_abort(&self, header: Header) {
        self.unreleased.borrow_mut().insert(header.id, None);
        self.send(header.into());
    }

    pub(super) fn remove(&self, id: Id) {
        self.open.borrow_mut().remove(id.slot as usize);
    }

    #[inline]
    fn insert(self: &Rc<Self>, state: State) -> Rc<Exchange> {
        // Generation 0 is never used, so the default id names no exchange.
        self.generation.update(|last| last % GENERATION_MASK + 1);
        let mut open = self.open.borrow_mut();
        let id = Id { slot: open.vacant_key() as u32, generation: self.generation.get() };
        let exchange = Rc::new(Exchange { id, table: self.clone(), state: state.into() });
        open.insert(Rc::downgrade(&exchange));
        exchange
    }

    pub(super) fn find(&self, id: Id) -> Option<Rc<Exchange>> {
        self.open.borrow().get(id.slot as usize)?.upgrade().filter(|exchange| exchange.id == id)
    }

    fn release(&self, id: Id, value: u32) {
        let mut unreleased = self.unreleased.borrow_mut();
        match unreleased.get_mut(&id) {
            Some(since) if value == Release::Running as u32 => *since = Some(self.engine.now()),
            _ => _ = unreleased.remove(&id),
        }
    }

    fn unsubscribe(&self, id: Id, topic: u32) {
        let mut topics = self.topics.borrow_mut();
        if topics.get_mut(&topic).is_some_and(|ids| ids.remove(&id) && ids.is_empty()) {
            topics.remove(&topic);
        }
    }

    fn publish(self: &Rc<Self>, Message { header, body, .. }: Message<'_>) {
        let (topic, opcode) =
            (header.value >> packing::TOPIC, header.value % (1 << packing::TOPIC));
        let is_other = |it: &Burst| (it.topic, it.sender) != (topic, header.id) || it.is_full();
        if !Burst::takes(&body) || self.burst.borrow().as_ref().is_some_and(is_other) {
            self.end_burst();
        }
        if !Burst::takes(&body) {
            return self.fan_out(
                topic,
                header.id,
                &Chunk { value: opcode, ..body.into_bytes().into() },
            );
        }
        let begin = || {
            let table = self.clone();
            self.engine.spawn(async move { table.end_burst() });
            Burst::new(topic, header.id)
        };
        self.burst.borrow_mut().get_or_insert_with(begin).add(opcode, &body);
    }

    fn end_burst(&self) {
        if let Some(burst) = self.burst.take() {
            self.fan_out(burst.topic, burst.sender, &burst.into_chunk());
        }
    }

    /// All subscribers share the one copy.
    fn fan_out(&self, topic: u32, sender: Id, chunk: &Chunk) {
        let topics = self.topics.borrow();
        let ids = topics.get(&topic).into_iter().flatten().filter(|&&id| id != sender);
        for exchange in ids.filter_map(|&id| self.find(id)) {
            exchange.publish(chunk);
        }
    }
}
