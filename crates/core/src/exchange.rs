//! The core's end of each conversation with JS: ids, a mailbox, and credit in both directions.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::task::{Context, Poll, Waker};

use bytes::Bytes;
use handoff_wire::{AbortReason, Header, Id, Kind, Message, Payload, flags, window};
use http::HeaderMap;
use slab::Slab;

use crate::Outbox;
use crate::http::ResponseHead;
use crate::trace::{Moment, Timing};

const WIDE_DOWNLOAD: u32 = 4 * window::DOWNLOAD;

/// Generations stay small enough for V8 to hold them unboxed.
const GENERATION_MASK: u32 = (1 << 30) - 1;

pub(crate) struct Exchanges {
    outbox: Box<dyn Outbox>,
    open: RefCell<Slab<Weak<Exchange>>>,
    generation: Cell<u32>,
    /// Aborts that JS has yet to answer with `Release`.
    unreleased: Cell<usize>,
}

impl Exchanges {
    pub fn new(outbox: Box<dyn Outbox>) -> Self {
        Self {
            outbox,
            open: RefCell::default(),
            generation: Cell::new(0),
            unreleased: Cell::new(0),
        }
    }

    /// `spare_headers` is an empty map whose allocation the response can reuse.
    pub fn open(
        self: &Rc<Self>,
        spare_headers: HeaderMap,
        timing: Option<Box<Timing>>,
    ) -> Rc<Exchange> {
        self.generation.set((self.generation.get() + 1) & GENERATION_MASK);
        let mut open = self.open.borrow_mut();
        let entry = open.vacant_entry();
        let exchange = Rc::new(Exchange {
            id: Id { slot: entry.key() as u32, generation: self.generation.get() },
            table: self.clone(),
            state: RefCell::new(State::new(spare_headers, timing)),
        });
        entry.insert(Rc::downgrade(&exchange));
        exchange
    }

    pub fn unreleased(&self) -> usize {
        self.unreleased.get()
    }

    pub fn send(&self, message: Message<'_>) {
        self.outbox.send(message);
    }

    pub fn receive(&self, message: Message<'_>) {
        let Header { kind, id, .. } = message.header;
        if kind == Kind::Release {
            return self.unreleased.set(self.unreleased.get().saturating_sub(1));
        }
        let exchange = self.open.borrow().get(id.slot as usize).and_then(Weak::upgrade);
        // Anything else is a late message for a client that has left.
        if let Some(exchange) = exchange.filter(|exchange| exchange.id == id) {
            exchange.receive(message);
        }
    }
}

pub(crate) struct Exchange {
    id: Id,
    table: Rc<Exchanges>,
    state: RefCell<State>,
}

struct State {
    head: ResponseHead,
    answered: bool,
    /// JS has sent its last message.
    finished: bool,
    ending: Option<Ending>,
    /// The body that came with the head. Most responses have no other, and so no queue.
    first_chunk: Bytes,
    chunks: VecDeque<Chunk>,
    /// Credit that JS has earned back, saved up to make one message of it.
    owed: u32,
    /// How much of that is worth a message.
    credit_step: u32,
    /// Waits for the head, then for chunks.
    reader: Option<Waker>,
    credit: i64,
    /// JS has granted credit, which it does when it starts to read.
    asked: bool,
    /// Waits for credit.
    writer: Option<Waker>,
    timing: Option<Box<Timing>>,
}

impl State {
    fn new(spare_headers: HeaderMap, timing: Option<Box<Timing>>) -> Self {
        Self {
            head: ResponseHead::new(spare_headers),
            answered: false,
            finished: false,
            ending: None,
            first_chunk: Bytes::new(),
            chunks: VecDeque::new(),
            owed: 0,
            credit_step: window::DOWNLOAD / 4,
            reader: None,
            credit: 0,
            asked: false,
            writer: None,
            timing,
        }
    }

    fn wake_all(&mut self) {
        wake(&mut self.reader);
        wake(&mut self.writer);
    }
}

/// Why an exchange ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    ByCore(AbortReason),
    ByJs,
}

/// A `Data` message.
pub(crate) struct Chunk {
    pub value: u32,
    pub bytes: Bytes,
}

pub(crate) struct Answer {
    pub head: ResponseHead,
    pub body: Bytes,
    /// No more of the body follows.
    pub whole: bool,
    pub timing: Option<Box<Timing>>,
}

/// What the sending half of an exchange needs to know to decide whether to go on.
#[derive(Clone, Copy)]
pub(crate) struct Demand {
    pub credit: i64,
    pub asked: bool,
    pub response_finished: bool,
}

impl Exchange {
    pub fn header(&self, kind: Kind, value: u32) -> Header {
        Header::new(kind, self.id, value)
    }

    /// Sends a message, and pays for its body.
    pub fn send(&self, header: Header, text: &[u8], body: Bytes) {
        if !body.is_empty() || header.kind == Kind::Data {
            self.grant(-i64::from(cost(&body)));
        }
        self.table.send(Message { header, text, body: Payload::Owned(body) });
    }

    /// Adds to what may be sent to JS.
    pub fn grant(&self, bytes: i64) {
        self.state.borrow_mut().credit += bytes;
    }

    /// Ready once `enough` is satisfied.
    pub fn poll_demand(
        &self,
        cx: &mut Context<'_>,
        enough: impl FnOnce(Demand) -> bool,
    ) -> Poll<Result<Demand, Ending>> {
        let demand = self.demand();
        let mut state = self.state.borrow_mut();
        if let Some(ending) = state.ending {
            return Poll::Ready(Err(ending));
        }
        if enough(demand) {
            return Poll::Ready(Ok(demand));
        }
        state.writer = Some(cx.waker().clone());
        Poll::Pending
    }

    pub fn demand(&self) -> Demand {
        let state = self.state.borrow();
        Demand { credit: state.credit, asked: state.asked, response_finished: state.finished }
    }

    pub fn poll_answer(&self, cx: &mut Context<'_>) -> Poll<Result<Answer, Ending>> {
        let state = &mut *self.state.borrow_mut();
        if state.answered {
            return Poll::Ready(Ok(Answer {
                head: std::mem::take(&mut state.head),
                body: std::mem::take(&mut state.first_chunk),
                whole: state.finished && state.chunks.is_empty(),
                timing: state.timing.take(),
            }));
        }
        if let Some(ending) = state.ending {
            return Poll::Ready(Err(ending));
        }
        state.reader = Some(cx.waker().clone());
        Poll::Pending
    }

    /// Yields the chunks that follow the answer, and returns their credit as they are taken.
    pub fn poll_chunk(&self, cx: &mut Context<'_>) -> Poll<Result<Option<Chunk>, Ending>> {
        let mut state = self.state.borrow_mut();
        if let Some(chunk) = state.chunks.pop_front() {
            state.owed = state.owed.saturating_add(cost(&chunk.bytes));
            if state.owed >= state.credit_step && !state.finished {
                let credit = self.header(Kind::Credit, std::mem::take(&mut state.owed));
                self.table.send(Message::bare(credit));
            }
            return Poll::Ready(Ok(Some(chunk)));
        }
        if state.finished {
            return Poll::Ready(Ok(None));
        }
        if let Some(ending) = state.ending {
            return Poll::Ready(Err(ending));
        }
        state.reader = Some(cx.waker().clone());
        Poll::Pending
    }

    /// Lets JS run further ahead, so that it is woken less often. Call it once at most.
    pub fn widen_download(&self) {
        let mut state = self.state.borrow_mut();
        state.owed = state.owed.saturating_add(WIDE_DOWNLOAD - window::DOWNLOAD);
        state.credit_step = WIDE_DOWNLOAD / 2;
    }

    pub fn is_drained(&self) -> bool {
        let state = self.state.borrow();
        state.finished && state.chunks.is_empty()
    }

    /// Tells JS, once, that the exchange has ended early.
    pub fn abort(&self, reason: AbortReason) {
        let mut state = self.state.borrow_mut();
        if state.ending.is_none() {
            state.ending = Some(Ending::ByCore(reason));
            state.wake_all();
            self.table.unreleased.set(self.table.unreleased.get() + 1);
            self.table.send(Message::bare(self.header(Kind::Abort, reason as u32)));
        }
    }

    /// Call when nothing more will be taken from the mailbox.
    pub fn stop_receiving(&self) {
        if !self.state.borrow().finished {
            self.abort(AbortReason::Disconnected);
        }
    }

    fn receive(&self, Message { header, text, body }: Message<'_>) {
        let mut state = self.state.borrow_mut();
        if state.ending.is_some() {
            return;
        }
        match header.kind {
            Kind::Times => {
                return state.timing.iter_mut().for_each(|timing| timing.add_from_js(&body));
            }
            Kind::Response if !state.answered => {
                if let Some(timing) = &mut state.timing {
                    timing.mark(Moment::SeenByRust);
                }
                if state.head.decode(header, text).is_err() {
                    drop(state);
                    return self.abort(AbortReason::InvalidResponse);
                }
                state.answered = true;
                state.first_chunk = body.into_bytes();
            }
            Kind::Data if state.answered && !state.finished => {
                if !body.is_empty() || header.value != 0 {
                    state.chunks.push_back(Chunk { value: header.value, bytes: body.into_bytes() });
                }
            }
            Kind::Credit => {
                state.credit = state.credit.saturating_add(header.value.into());
                state.asked = true;
                return wake(&mut state.writer);
            }
            Kind::Abort => {
                state.ending = Some(Ending::ByJs);
                return state.wake_all();
            }
            _ => return,
        }
        wake(&mut state.reader);
        if header.has(flags::END) {
            state.finished = true;
            wake(&mut state.writer);
        }
    }
}

impl Drop for Exchange {
    fn drop(&mut self) {
        self.table.open.borrow_mut().remove(self.id.slot as usize);
    }
}

fn cost(chunk: &[u8]) -> u32 {
    u32::try_from(chunk.len()).unwrap_or(u32::MAX).saturating_add(window::CHUNK_COST)
}

fn wake(waker: &mut Option<Waker>) {
    if let Some(waker) = waker.take() {
        waker.wake();
    }
}
