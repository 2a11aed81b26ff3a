//! The core's end of an exchange with JS. It queues what JS has sent, and counts the credit (the
//! bytes that a sender may still send) in both directions.

mod state;
mod websocket;

use std::any::Any;
use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::rc::Rc;
use std::task::{Context, Poll};

use bytes::Bytes;
use handoff_wire::window::CHUNK_COST;
use handoff_wire::{AbortReason, Header, Id, Kind, Message, Payload, flags};
use http::HeaderMap;

pub(crate) use self::state::{Demand, Ending, HeadFromJs};
use self::state::{Sending, State};
use super::calls::Calls;
use super::inbox::Chunk;
use super::link::{Link, PeerPhase};
use crate::budget::Reservation;
use crate::slots::Slots;
use crate::trace::Timing;

/// The table of the exchanges of served requests. All the peers of a runtime share it, so that a
/// request can have its id before it has a peer.
#[derive(Default)]
pub(super) struct Served {
    pub slots: Slots<Exchange>,
    /// The number of open exchanges that have been aborted, and that no peer has begun.
    pub abandoned: Cell<usize>,
}

/// The table in which an exchange's id is registered.
enum Table {
    Served(Rc<Served>),
    Calls(Rc<Calls<Exchange>>),
}

/// A request and its response, or the WebSocket that they became. One task uses both directions,
/// and holds the exchange by `Rc` on the engine's thread.
///
/// Dropping it frees its id, and later messages with that id are ignored.
pub(crate) struct Exchange {
    id: Id,
    table: Table,
    /// The link to the exchange's peer, which is unset until a peer has begun the request.
    link: OnceCell<Rc<Link>>,
    /// The messages that wait until `link` is set. The request's credit bounds their size.
    unsent: RefCell<Vec<(Header, Bytes)>>,
    state: RefCell<State>,
}

impl Exchange {
    #[inline]
    pub(super) fn open(served: &Rc<Served>, timing: Option<Box<Timing>>) -> Rc<Self> {
        let state = State { timing, ..State::default() };
        served.slots.insert(|id| Self::new(id, Table::Served(served.clone()), state))
    }

    /// Opens the exchange of a `Call` message. Returns `None` if JS may not use the message's id.
    pub(super) fn open_call(calls: &Rc<Calls<Self>>, header: Header) -> Option<Rc<Self>> {
        let sending = if header.has(flags::END) { Sending::Nothing } else { Sending::Body };
        let state = State { sending, ..State::default() };
        calls.insert(header.id, || Self::new(header.id, Table::Calls(calls.clone()), state))
    }

    #[inline]
    fn new(id: Id, table: Table, state: State) -> Self {
        Self { id, table, link: OnceCell::new(), unsent: RefCell::default(), state: state.into() }
    }

    /// Gives the exchange to the peer at `link`, unless another peer has it. Returns whether the
    /// exchange now belongs to the peer at `link`.
    #[inline]
    pub(super) fn bind(&self, link: &Rc<Link>) -> bool {
        if let Some(own) = self.link.get() {
            return Rc::ptr_eq(own, link);
        }
        self.link.get_or_init(|| link.clone());
        if let Table::Served(served) = &self.table {
            link.note_opened();
            if self.is_aborted() {
                served.abandoned.update(|count| count - 1);
                link.abandoned.note_abort(self.id);
            }
        }
        for (header, body) in self.unsent.take() {
            link.send(Message { header, text: &[], body: Payload::Owned(body) });
        }
        true
    }

    pub(super) fn belongs_to(&self, link: &Rc<Link>) -> bool {
        self.link.get().is_some_and(|own| Rc::ptr_eq(own, link))
    }

    /// Returns the phase of the exchange's peer. A task that watches the exchange is woken when the
    /// phase changes.
    pub fn peer_phase(&self) -> PeerPhase {
        self.link.get().map_or(PeerPhase::Serving, |link| link.phase())
    }

    /// Ends the exchange as if JS had aborted it, for a peer that will never finish it. A joined
    /// call whose request is complete goes on, because it needs no JS.
    pub(super) fn end_without_js(&self) {
        let mut state = self.state.borrow_mut();
        if !state.is_joined || state.sending != Sending::Nothing {
            state.ending.get_or_insert(Ending::ByJs);
            state.wake();
        }
    }

    pub fn note_joined(&self) {
        self.state.borrow_mut().is_joined = true;
    }

    /// Notes that a peer has been sent the request, which may yet be recalled.
    pub(super) fn note_offered(&self, peer: usize, new_seat: Option<u16>) {
        let mut state = self.state.borrow_mut();
        state.new_seat = new_seat;
        state.timing.iter_mut().for_each(|timing| timing.note_thread(peer));
    }

    pub fn take_new_seat(&self) -> Option<u16> {
        self.state.borrow_mut().new_seat.take()
    }

    pub fn header(&self, kind: Kind, value: u32) -> Header {
        Header::new(kind, self.id, value)
    }

    /// Sends a message to JS, and deducts the cost of its body from the credit.
    pub fn send(&self, header: Header, text: &[u8], body: Payload<'_>) {
        if !body.is_empty() || header.kind == Kind::Data as u8 {
            self.pay_for(&body);
        }
        self.post(Message { header, text, body });
    }

    pub fn pay_for(&self, body: &[u8]) {
        self.state.borrow_mut().demand.credit -= body.len() as i64 + i64::from(CHUNK_COST);
    }

    /// Sends a message, or queues it if no peer has begun the request. The queue keeps no texts,
    /// because only the request's body and its abort can come that early, and neither has a text.
    #[inline]
    fn post(&self, message: Message<'_>) {
        match self.link.get() {
            Some(link) => link.send(message),
            None => self.unsent.borrow_mut().push((message.header, message.body.into_bytes())),
        }
    }

    /// Sends a message that is only a kind and a value.
    pub fn signal(&self, kind: Kind, value: u32) {
        self.post(self.header(kind, value).into());
    }

    /// Adds `bytes` to the credit and the window for sending to JS.
    pub fn grant(&self, bytes: i64) {
        let demand = &mut self.state.borrow_mut().demand;
        demand.credit += bytes;
        demand.window += bytes;
    }

    /// Returns what JS is ready to receive, or why the exchange has ended early. The task is woken
    /// by the next message from JS.
    pub fn demand(&self, cx: &mut Context<'_>) -> Result<Demand, Ending> {
        let state = self.watch(cx);
        let is_finished = state.sending == Sending::Nothing;
        state.ending.map_or(Ok(Demand { is_finished, ..state.demand }), Err)
    }

    pub fn poll_head(&self, cx: &mut Context<'_>) -> Poll<Result<HeadFromJs, Ending>> {
        if let Some(head) = self.state.borrow_mut().head.take() {
            return Poll::Ready(Ok(head));
        }
        self.watch(cx).ending.map_or(Poll::Pending, |ending| Poll::Ready(Err(ending)))
    }

    /// Lets JS send another response, in place of a response that the core could not complete.
    pub fn expect_another_head(&self) {
        self.state.borrow_mut().sending = Sending::Head;
    }

    /// Leaves a *parcel* for the exchange's task, and wakes the task. A parcel is a value that no
    /// message can carry, such as a socket. It replaces any earlier parcel.
    pub fn leave_parcel(&self, parcel: impl Any) {
        let mut state = self.state.borrow_mut();
        let earlier = state.parcel.replace(Box::new(parcel));
        state.wake();
        drop((state, earlier));
    }

    /// Takes the parcel, if it is a `T`. A parcel of another type is dropped.
    pub fn take_parcel<T: Any>(&self) -> Option<Box<T>> {
        let parcel = self.state.borrow_mut().parcel.take()?;
        parcel.downcast().ok()
    }

    /// Wakes the task and forgets its waker, so that another task can use the exchange.
    pub fn wake_task(&self) {
        self.state.borrow_mut().wake();
    }

    /// Runs `poll` on behalf of a second task that uses the exchange, and keeps both tasks' wakers.
    pub fn poll_as_second_task<T>(&self, poll: impl FnOnce() -> T) -> T {
        let first = self.state.borrow_mut().task.take();
        let result = poll();
        let state = &mut *self.state.borrow_mut();
        state.second_task = std::mem::replace(&mut state.task, first);
        result
    }

    /// Returns whether the body is waiting for JS: more is to come, and all that JS has sent has
    /// been taken.
    pub fn is_starved(&self) -> bool {
        let state = self.state.borrow();
        state.sending == Sending::Body && state.inbox.is_empty()
    }

    pub fn take_timing(&self) -> Option<Box<Timing>> {
        self.state.borrow_mut().timing.take()
    }

    /// Yields the body that follows the head, in pieces of at most `max_bytes`, and then `None`.
    ///
    /// A piece's credit goes back to JS no sooner than the next call, which shows that the protocol
    /// has passed the piece on.
    pub fn poll_chunk(
        &self,
        cx: &mut Context<'_>,
        max_bytes: usize,
    ) -> Poll<Result<Option<Chunk>, Ending>> {
        let mut state = self.state.borrow_mut();
        let is_finished = state.sending == Sending::Nothing;
        if !is_finished && let Some(credit) = state.inbox.window.take_credit() {
            self.signal(Kind::Credit, credit.cast_unsigned());
        }
        let chunk = state.inbox.pop(max_bytes);
        if chunk.is_some() || is_finished {
            return Poll::Ready(Ok(chunk));
        }
        drop(state);
        self.watch(cx).ending.map_or(Poll::Pending, |ending| Poll::Ready(Err(ending)))
    }

    pub fn take_trailers(&self) -> Option<HeaderMap> {
        self.state.borrow_mut().inbox.trailers.take().map(|trailers| *trailers)
    }

    /// Returns whether JS has finished, and all its chunks and trailers have been taken.
    pub fn is_drained(&self) -> bool {
        let state = self.state.borrow();
        state.sending == Sending::Nothing && state.inbox.is_empty()
    }

    /// Sets the reservation from which JS's window grows. With `None`, the window keeps its first
    /// size.
    pub fn set_window_growth(&self, growth: Option<Reservation>) {
        self.state.borrow_mut().inbox.window.set_growth(growth);
    }

    /// Lets JS run further ahead of the client, so that JS is woken less often.
    pub fn allow_wide_window(&self) {
        self.state.borrow_mut().inbox.window.allow_wide();
    }

    /// Returns a count that changes whenever JS has used up its window, or `None` if the window has
    /// not grown.
    pub fn window_fills(&self) -> Option<u32> {
        self.state.borrow().inbox.window.fills()
    }

    /// Shrinks JS's window to its first size, so that other bodies can use the budget.
    pub fn shrink_window(&self) {
        self.signal(Kind::Credit, self.state.borrow_mut().inbox.window.shrink().cast_unsigned());
    }

    /// Ends the exchange early and tells JS, unless it has already ended early.
    pub fn abort(&self, reason: AbortReason) {
        let mut state = self.state.borrow_mut();
        if state.ending.is_none() {
            state.ending = Some(Ending::ByCore(reason));
            state.wake();
            match (self.link.get(), &self.table) {
                (Some(link), _) => link.abandoned.note_abort(self.id),
                (None, Table::Served(served)) => served.abandoned.update(|count| count + 1),
                (None, Table::Calls(_)) => {}
            }
            self.signal(Kind::Abort, reason as u32);
        }
    }

    pub(super) fn receive(&self, kind: Kind, message: Message<'_>) {
        let mut state = self.state.borrow_mut();
        if state.ending.is_some() {
            return;
        }
        let outcome = state.receive(kind, message);
        state.wake();
        drop(state);
        if outcome.is_err() {
            self.abort(AbortReason::InvalidResponse);
        }
    }

    fn is_aborted(&self) -> bool {
        matches!(self.state.borrow().ending, Some(Ending::ByCore(_)))
    }

    fn watch(&self, cx: &mut Context<'_>) -> Ref<'_, State> {
        self.state.borrow_mut().task.get_or_insert_with(|| cx.waker().clone());
        self.state.borrow()
    }
}

impl Drop for Exchange {
    fn drop(&mut self) {
        match (&self.table, self.link.get()) {
            (Table::Calls(calls), _) => calls.remove(self.id),
            (Table::Served(served), link) => {
                served.slots.remove(self.id);
                match link {
                    Some(link) => link.note_ended(),
                    None => served.abandoned.update(|count| count - usize::from(self.is_aborted())),
                }
            }
        }
    }
}

/// The handle by which a task takes the response or body that JS sends.
///
/// Dropping it before JS has finished, or while a receipt is owed, aborts the exchange, which tells
/// JS that the client has left. Otherwise dropping it sends `Taken`, if JS asked for that. For a
/// call, dropping it sends nothing.
pub(crate) struct Receiver(pub Rc<Exchange>);

impl Drop for Receiver {
    fn drop(&mut self) {
        // JS hears of a call's end from the owner of the call's response.
        if matches!(self.0.table, Table::Calls(_)) {
            return;
        }
        let state = self.0.state.borrow();
        let owes_receipt = state.head.as_ref().is_some_and(|it| it.flags & flags::RECEIPT != 0);
        if state.sending != Sending::Nothing || owes_receipt {
            drop(state);
            self.0.abort(AbortReason::Disconnected);
        } else if state.is_tracked {
            self.0.signal(Kind::Taken, 0);
        }
    }
}
