//! Gives each request to the JS thread that can begin it soonest.
//!
//! A request goes at once to the thread that has the fewest requests, so that batches stay large.
//! The core cannot see that a handler, a timer or the garbage collector is about to hold a thread
//! up. So it watches each thread's [`Claims`], and *recalls* the requests that a stalled thread has
//! not begun. While no thread has room, requests wait here in the order of their arrival.
//!
//! Each running thread has a *seat*, numbered from 1. Affinity ties a client to a seat.

mod job;
mod thread;

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Waker};
use std::time::{Duration, Instant};

use handoff_engine::{Handle, Sleep};
use handoff_wire::Claims;

use super::routes::Routes;
use crate::peer::Peer;
pub(crate) use job::Job;
use thread::{STALL_TIME, Thread};

/// A request waits this long for a thread to be started, and then gets 503.
const NO_THREAD_TIMEOUT: Duration = Duration::from_secs(10);

/// The scheduler of a server that has several JS threads. It lives on the engine's thread and has
/// no task of its own, so the host must call `balance` to move requests along.
pub(crate) struct Threads(RefCell<Scheduler>);

struct Scheduler {
    engine: Handle,
    seats: BTreeMap<u16, Thread>,
    /// The threads that have joined, and are still loading their routes.
    unseated: Vec<Thread>,
    queue: VecDeque<Job>,
    /// The seat that was last given a request. Ties go to the next seat after it.
    last_seat: u16,
    /// A timer that wakes no task. It only ends the engine's sleep, after which the host calls
    /// `balance`.
    alarm: Option<Sleep>,
    scratch: Vec<u8>,
}

impl Threads {
    pub fn new(engine: &Handle) -> Self {
        let (seats, unseated, queue, last_seat, alarm, scratch) = Default::default();
        let engine = engine.clone();
        Self(Scheduler { engine, seats, unseated, queue, last_seat, alarm, scratch }.into())
    }

    /// Adds a peer as a thread, which gets no request until it has a seat.
    pub fn add(&self, peer: Rc<Peer>, claims: Arc<Claims>) {
        let this = &mut *self.0.borrow_mut();
        this.unseated.push(Thread::new(peer, claims, this.engine.now()));
    }

    /// Sets a thread's routes. Returns whether the peer has a seat, in which case its routes are
    /// now the server's.
    pub fn set_routes(&self, peer: &Peer, routes: Rc<Routes>) -> bool {
        let Scheduler { seats, unseated, .. } = &mut *self.0.borrow_mut();
        let mut all = seats.values_mut().chain(unseated);
        all.find(|thread| thread.is(peer)).into_iter().for_each(|it| it.routes = routes.clone());
        seats.values().any(|thread| thread.is(peer))
    }

    /// Gives `seat` to a peer. Returns the peer's routes and the seat's previous holder, or `None`
    /// if the peer is not waiting for a seat.
    pub fn seat(&self, peer: &Peer, seat: u16) -> Option<(Rc<Routes>, Option<Rc<Peer>>)> {
        let this = &mut *self.0.borrow_mut();
        let place = this.unseated.iter().position(|thread| thread.is(peer))?;
        let (thread, predecessor) = (this.unseated.swap_remove(place), this.vacate(seat));
        Some((this.seats.entry(seat).or_insert(thread).routes.clone(), predecessor))
    }

    pub fn remove(&self, peer: &Peer) {
        let this = &mut *self.0.borrow_mut();
        this.unseated.retain(|thread| !thread.is(peer));
        if let Some((&seat, _)) = this.seats.iter().find(|(_, thread)| thread.is(peer)) {
            this.vacate(seat);
        }
    }

    pub fn ping_all(&self) {
        self.0.borrow().seats.values().for_each(|thread| thread.peer.ping());
    }

    /// Takes a request. It reaches a thread in the next `balance`, or at once if affinity ties it
    /// to a seat.
    pub fn submit(&self, job: Job) {
        let this = &mut *self.0.borrow_mut();
        match this.own_seat(&job) {
            Some(seat) => this.give(job, seat, this.engine.now()),
            None => this.queue.push_back(job),
        }
    }

    /// Drops every request that no thread has begun, for a stop that no longer waits for requests.
    pub fn clear(&self) {
        let this = &mut *self.0.borrow_mut();
        this.seats.values_mut().for_each(|thread| drop(thread.recall()));
        this.queue.clear();
    }

    /// Moves requests to the threads that can take them.
    pub fn balance(&self) {
        let this = &mut *self.0.borrow_mut();
        let now = this.engine.read_clock();
        loop {
            this.seats.values_mut().for_each(|thread| thread.look(now));
            this.recall_what_waits(now);
            this.hand_out(now);
            if !this.needs_free_thread() || this.seats.values().all(Thread::await_turn) {
                return this.set_alarm(now);
            }
        }
    }
}

impl Scheduler {
    /// Empties a seat, and requeues the requests that its thread has not begun. Returns the peer
    /// that had the seat.
    fn vacate(&mut self, seat: u16) -> Option<Rc<Peer>> {
        let mut thread = self.seats.remove(&seat)?;
        requeue(&mut self.queue, thread.recall());
        Some(thread.peer)
    }

    /// Returns the seat that a request is tied to, if a thread has that seat. Otherwise the
    /// client's state was lost with its thread, so the request may go to any thread.
    fn own_seat(&self, job: &Job) -> Option<u16> {
        job.seat.filter(|seat| self.seats.contains_key(seat))
    }

    fn recall_what_waits(&mut self, now: Instant) {
        let some_move = self.seats.values().any(|thread| !thread.is_stalled());
        let some_idle = self.queue.is_empty() && self.seats.values().any(|it| it.load() == 0);
        for thread in self.seats.values_mut() {
            let is_due = match thread.is_stalled() {
                true => some_move && thread.oldest_movable().is_some(),
                false => {
                    some_idle && thread.oldest_movable().is_some_and(|it| now >= it + STALL_TIME)
                }
            };
            if is_due {
                requeue(&mut self.queue, thread.recall());
            }
        }
    }

    fn hand_out(&mut self, now: Instant) {
        while let Some(job) = self.queue.pop_front() {
            match self.own_seat(&job).or_else(|| self.freest_seat()) {
                Some(seat) => self.give(job, seat, now),
                None if self.seats.is_empty() && now >= job.arrived_at + NO_THREAD_TIMEOUT => {
                    job.refuse();
                }
                None => return self.queue.push_front(job),
            }
        }
    }

    /// Returns the seat with the least load among those that have room. The number of open
    /// exchanges settles a tie, which spreads WebSockets and handlers that wait for I/O.
    fn freest_seat(&self) -> Option<u16> {
        let candidates = self.seats.iter().filter(|(_, thread)| thread.has_room());
        let rank = |(seat, thread): &(&u16, &Thread)| {
            (thread.load(), thread.peer.open_exchanges(), **seat <= self.last_seat)
        };
        candidates.min_by_key(rank).map(|(&seat, _)| seat)
    }

    /// Gives a request to the thread at `wanted`, or else to any thread whose routes leave the
    /// request to JS. During a reload, JS may answer a path in one version of the app and the core
    /// in the other, and a thread must never get a request that it does not expect.
    fn give(&mut self, mut job: Job, wanted: u16, now: Instant) {
        let fit = |(&seat, thread): (&u16, &Thread)| Some((seat, job.route_in(&thread.routes)?));
        let first_choice = self.seats.get_key_value(&wanted).and_then(fit);
        let Some((seat, route)) = first_choice.or_else(|| self.seats.iter().find_map(fit)) else {
            return job.refuse();
        };
        if seat != wanted {
            job.seat = Some(seat);
        }
        self.last_seat = seat;
        if let Some(thread) = self.seats.get_mut(&seat) {
            thread.give(job, seat, route, &mut self.scratch, now);
        }
    }

    /// Returns whether requests are waiting for a thread to become free. No alarm is set for a
    /// stalled thread, so JS must then report the end of its turn.
    fn needs_free_thread(&self) -> bool {
        let holds_up = |thread: &Thread| thread.is_stalled() && thread.holds_requests();
        !self.queue.is_empty() || self.seats.values().any(holds_up)
    }

    fn set_alarm(&mut self, now: Instant) {
        let unserved = self.queue.front().filter(|_| self.seats.is_empty());
        let timeout = unserved.map(|job| job.arrived_at + NO_THREAD_TIMEOUT);
        let Some(due) = self.seats.values().filter_map(Thread::stall_deadline).chain(timeout).min()
        else {
            return self.alarm = None;
        };
        // Moving a timer is expensive, while an alarm that rings too soon costs only one check.
        if self.alarm.as_ref().is_none_or(|alarm| alarm.deadline() <= now || alarm.deadline() > due)
        {
            let alarm = self.alarm.insert(self.engine.timers().sleep_until(due));
            _ = Pin::new(alarm).poll(&mut Context::from_waker(Waker::noop()));
        }
    }
}

/// Puts recalled requests at the front of the queue, since they are older than those that have
/// never been handed out.
fn requeue(queue: &mut VecDeque<Job>, recalled: VecDeque<Job>) {
    recalled.into_iter().rev().for_each(|job| queue.push_front(job));
}
