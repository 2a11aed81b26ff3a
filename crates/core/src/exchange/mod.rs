//! The core's end of each conversation with JS: a queue of what JS has sent, and credit both ways.

mod burst;
mod flush;
mod inbox;
mod response_head;
mod table;
mod window;

use std::cell::{Ref, RefCell};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use handoff_wire::window::CHUNK_COST;
use handoff_wire::{AbortReason, Header, Id, Kind, Message, Payload, flags};

use crate::budget::Reservation;
use crate::trace::{Moment, Timing};
use flush::Flush;
pub(crate) use inbox::Chunk;
use inbox::Inbox;
pub(crate) use response_head::ResponseHead;
pub(crate) use table::Exchanges;
pub(crate) use window::{MAX_CONNECTION_GROWTH, MAX_SERVER_GROWTH};

/// One task uses both of its directions.
pub(crate) struct Exchange {
    id: Id,
    table: Rc<Exchanges>,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    task: Option<Waker>,
    ending: Option<Ending>,
    demand: Demand,
    interim: Vec<ResponseHead>,
    /// With the body that came along. Most responses have no other, and so need no queue.
    head: Option<(ResponseHead, Chunk)>,
    is_answered: bool,
    /// JS wants to hear when its response has left the exchange.
    is_tracked: bool,
    inbox: Inbox,
    flush: Flush,
    missed_flush: bool,
    timing: Option<Box<Timing>>,
}

/// Why an exchange ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    ByCore(AbortReason),
    ByJs,
}

/// What the core needs to know to decide whether to send JS more.
#[derive(Clone, Copy, Default)]
pub(crate) struct Demand {
    pub credit: i64,
    /// What `credit` comes back to once JS has used all that it was sent.
    pub window: i64,
    /// JS has granted credit, which it does when it starts to read.
    pub has_asked: bool,
    /// The reader keeps the whole body in memory.
    pub collects: bool,
    pub has_discarded: bool,
    /// JS has sent its last message.
    pub is_finished: bool,
}

pub(crate) enum Answer {
    Interim(ResponseHead),
    Final(ResponseHead, Chunk, Option<Box<Timing>>),
}

impl Exchange {
    pub fn header(&self, kind: Kind, value: u32) -> Header {
        Header::new(kind, self.id, value)
    }

    /// Sends a message, and pays for its body.
    pub fn send(&self, header: Header, text: &[u8], body: Payload<'_>) {
        if !body.is_empty() || header.kind == Kind::Data as u8 {
            self.state.borrow_mut().demand.credit -= body.len() as i64 + i64::from(CHUNK_COST);
        }
        self.table.send(Message { header, text, body });
    }

    /// Adds to what may be sent to JS.
    pub fn grant(&self, bytes: i64) {
        let demand = &mut self.state.borrow_mut().demand;
        demand.credit += bytes;
        demand.window += bytes;
    }

    /// The task is woken by whatever JS sends next.
    pub fn demand(&self, cx: &mut Context<'_>) -> Result<Demand, Ending> {
        let state = self.watch(cx);
        state.ending.map_or(Ok(state.demand), Err)
    }

    pub fn poll_answer(&self, cx: &mut Context<'_>) -> Poll<Result<Answer, Ending>> {
        let mut state = self.state.borrow_mut();
        if !state.interim.is_empty() {
            return Poll::Ready(Ok(Answer::Interim(state.interim.remove(0))));
        }
        if let Some((head, chunk)) = state.head.take() {
            return Poll::Ready(Ok(Answer::Final(head, chunk, state.timing.take())));
        }
        drop(state);
        self.watch(cx).ending.map_or(Poll::Pending, |ending| Poll::Ready(Err(ending)))
    }

    /// Yields what follows the answer, in pieces of at most `largest` bytes. `None` at the end.
    ///
    /// A piece's credit goes back at the next call, which shows that the protocol has passed it on.
    pub fn poll_chunk(
        &self,
        cx: &mut Context<'_>,
        largest: usize,
    ) -> Poll<Result<Option<Chunk>, Ending>> {
        let mut state = self.state.borrow_mut();
        if !state.demand.is_finished
            && let Some(credit) = state.inbox.window.take_credit()
        {
            self.send_credit(credit);
        }
        if let Some(chunk) = state.inbox.pop(largest) {
            return Poll::Ready(Ok(Some(chunk)));
        }
        if state.demand.is_finished {
            return Poll::Ready(Ok(None));
        }
        drop(state);
        self.watch(cx).ending.map_or(Poll::Pending, |ending| Poll::Ready(Err(ending)))
    }

    pub fn take_trailers(&self) -> Option<ResponseHead> {
        self.state.borrow_mut().inbox.trailers.take().map(|trailers| *trailers)
    }

    /// Nothing more will come, not even trailers.
    pub fn is_drained(&self) -> bool {
        let state = self.state.borrow();
        state.demand.is_finished && state.inbox.is_empty()
    }

    /// The window grows by `growth`, or with `None` keeps its first size.
    pub fn set_window_growth(&self, growth: Option<Reservation>) {
        self.state.borrow_mut().inbox.window.set_growth(growth);
    }

    /// Lets JS run further ahead, so that it is woken less often.
    pub fn allow_wide_window(&self) {
        self.state.borrow_mut().inbox.window.allow_wide();
    }

    /// `None` unless the window has grown. The number changes whenever JS has needed all of it.
    pub fn window_fills(&self) -> Option<u32> {
        self.state.borrow().inbox.window.fills()
    }

    /// Takes back what the window has grown by, so that other bodies can have it.
    pub fn shrink_window(&self) {
        self.send_credit(self.state.borrow_mut().inbox.window.shrink());
    }

    /// Tells JS, once, that the exchange has ended early.
    pub fn abort(&self, reason: AbortReason) {
        let mut state = self.state.borrow_mut();
        if state.ending.is_none() {
            state.ending = Some(Ending::ByCore(reason));
            state.wake();
            self.table.send_abort(self.header(Kind::Abort, reason as u32));
        }
    }

    fn send_credit(&self, credit: i32) {
        self.table.send(self.header(Kind::Credit, credit.cast_unsigned()).into());
    }

    fn watch(&self, cx: &mut Context<'_>) -> Ref<'_, State> {
        self.state.borrow_mut().task.get_or_insert_with(|| cx.waker().clone());
        self.state.borrow()
    }

    fn receive(&self, kind: Kind, Message { header, text, body }: Message<'_>) {
        let mut state = self.state.borrow_mut();
        if state.ending.is_some() {
            return;
        }
        state.is_tracked |= header.has(flags::TRACKED);
        if header.has(flags::FILLS_WINDOW) {
            state.inbox.window.note_full();
        }
        let is_streaming = state.is_answered && !state.demand.is_finished;
        let outcome = match kind {
            Kind::Response if !state.is_answered => state.take_head(header, text, body),
            Kind::Data if is_streaming => {
                state.inbox.push(Chunk::new(header, header.value, body.into_bytes()));
                state.demand.is_finished = header.has(flags::END);
                Ok(())
            }
            Kind::Trailers if is_streaming => ResponseHead::trailers(text).map(|trailers| {
                state.inbox.trailers = Some(Box::new(trailers));
                state.demand.is_finished = true;
            }),
            _ => {
                state.take_signal(kind, header, &body);
                Ok(())
            }
        };
        state.wake();
        drop(state);
        if outcome.is_err() {
            self.abort(AbortReason::InvalidResponse);
        }
    }

    fn publish(&self, chunk: &Chunk) {
        let mut state = self.state.borrow_mut();
        if state.ending.is_none() && state.is_answered && !state.demand.is_finished {
            state.inbox.push(chunk.clone());
            state.wake();
        }
    }
}

impl State {
    fn take_head(
        &mut self,
        header: Header,
        text: &[u8],
        body: Payload<'_>,
    ) -> Result<(), response_head::InvalidHead> {
        let head = ResponseHead::parse(header.value, header.flags, text)?;
        if head.is_interim() {
            self.interim.push(head);
            return Ok(());
        }
        if let Some(timing) = &mut self.timing {
            timing.mark(Moment::SeenByRust);
        }
        if !header.has(flags::END) {
            if header.has(flags::NARROW) {
                self.inbox.window.start_narrow();
            }
            self.inbox.window.note_taken(body.len());
        }
        self.head = Some((head, Chunk::new(header, 0, body.into_bytes())));
        (self.is_answered, self.demand.is_finished) = (true, header.has(flags::END));
        Ok(())
    }

    fn take_signal(&mut self, kind: Kind, header: Header, body: &[u8]) {
        match kind {
            Kind::Times => self.timing.iter_mut().for_each(|timing| timing.add_from_js(body)),
            Kind::Credit => {
                self.demand.credit = self.demand.credit.saturating_add(header.value.into());
                self.demand.collects |= header.has(flags::COLLECTS);
                if !std::mem::replace(&mut self.demand.has_asked, true) {
                    self.demand.window += i64::from(header.value);
                }
            }
            Kind::Discard => self.demand.has_discarded = true,
            Kind::Abort => self.ending = Some(Ending::ByJs),
            _ => {}
        }
    }

    fn wake(&mut self) {
        if let Some(task) = self.task.take() {
            task.wake();
        }
    }
}

impl Drop for Exchange {
    fn drop(&mut self) {
        self.table.remove(self.id);
    }
}

/// Held by whoever takes what JS sends. Dropping it before the end tells JS that the client left.
pub(crate) struct Receiver(pub Rc<Exchange>);

impl Drop for Receiver {
    fn drop(&mut self) {
        let state = self.0.state.borrow();
        let owes_receipt = state.head.as_ref().is_some_and(|(_, chunk)| chunk.wants_receipt);
        if !state.demand.is_finished || owes_receipt {
            drop(state);
            self.0.abort(AbortReason::Disconnected);
        } else if state.is_tracked {
            self.0.table.send(self.0.header(Kind::Taken, 0).into());
        }
    }
}
