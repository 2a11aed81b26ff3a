//! Tracks one JS thread for the scheduler: the requests that it has been sent, and whether it is
//! making progress.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use handoff_wire::Claims;

use super::job::Job;
use crate::peer::Peer;
use crate::server::routes::Routes;

/// A thread that has work, and has not got past a request for this long, is *stalled*.
pub(super) const STALL_TIME: Duration = Duration::from_millis(1);
/// The most requests that a thread may have at once. This many make the cost of a wake-up
/// negligible.
const MAX_WINDOW: u32 = 64;

/// The scheduler's record of one JS thread, which lives on the engine's thread. It keeps each job
/// that it has sent until the JS thread has claimed it, so that `recall` can take the job back.
pub(super) struct Thread {
    pub peer: Rc<Peer>,
    pub routes: Rc<Routes>,
    claims: Arc<Claims>,
    /// The requests that the thread has been sent and had not begun at the last `look`, oldest
    /// first.
    hand: VecDeque<Job>,
    sent: u32,
    passed: u32,
    /// The time at which the thread last got past a request, or was given one while it had none.
    moved_at: Instant,
    is_stalled: bool,
    /// How many requests the thread may have. A stall halves this, so that slow handlers get their
    /// requests one by one.
    window: u32,
}

impl Thread {
    pub fn new(peer: Rc<Peer>, claims: Arc<Claims>, now: Instant) -> Self {
        Self {
            peer,
            routes: Rc::default(),
            claims,
            hand: VecDeque::new(),
            sent: 0,
            passed: 0,
            moved_at: now,
            is_stalled: false,
            window: MAX_WINDOW,
        }
    }

    pub fn is(&self, peer: &Peer) -> bool {
        self.peer.index() == peer.index()
    }

    /// Returns how many requests the thread has yet to get past, including any that it is running.
    pub fn load(&self) -> u32 {
        self.sent.wrapping_sub(self.passed)
    }

    pub fn is_stalled(&self) -> bool {
        self.is_stalled
    }

    pub fn has_room(&self) -> bool {
        !self.is_stalled && self.load() < self.window
    }

    /// Returns the time at which the thread becomes stalled unless it makes progress, or `None` if
    /// it is idle or stalled already.
    pub fn stall_deadline(&self) -> Option<Instant> {
        (self.load() > 0 && !self.is_stalled).then(|| self.moved_at + STALL_TIME)
    }

    /// Returns the arrival time of the oldest request that the thread has not begun, and that
    /// another thread may take.
    pub fn oldest_movable(&self) -> Option<Instant> {
        self.hand.iter().find(|job| job.seat.is_none()).map(|job| job.arrived_at)
    }

    pub fn holds_requests(&self) -> bool {
        !self.hand.is_empty()
    }

    pub fn give(&mut self, job: Job, seat: u16, route: u32, scratch: &mut Vec<u8>, now: Instant) {
        if self.load() == 0 {
            self.moved_at = now;
        }
        job.offer(&self.peer, seat, route, scratch);
        self.sent = self.sent.wrapping_add(1);
        self.hand.push_back(job);
    }

    /// Reads from the claims how far the thread has got, and updates its window and stall state.
    pub fn look(&mut self, now: Instant) {
        if self.load() == 0 {
            return;
        }
        // JS can write anything to the claims, so neither word may count for more than was sent.
        let steps = self.claims.passed().wrapping_sub(self.passed).min(self.load());
        self.let_go_until(self.claims.next());
        if steps > 0 {
            if !std::mem::take(&mut self.is_stalled) {
                self.window = (self.window + steps).min(MAX_WINDOW);
            }
            (self.passed, self.moved_at) = (self.passed.wrapping_add(steps), now);
        } else if self.stall_deadline().is_some_and(|deadline| now >= deadline) {
            (self.is_stalled, self.window) = (true, self.window.div_ceil(2));
        }
    }

    /// Takes back the requests that the thread has not begun.
    pub fn recall(&mut self) -> VecDeque<Job> {
        self.let_go_until(self.claims.recall(self.sent));
        std::mem::take(&mut self.hand)
    }

    /// Asks JS to send `Free` when its turn ends. Returns false if the thread has made progress
    /// since the last `look`, in which case that turn may be over already.
    pub fn await_turn(&self) -> bool {
        if self.load() == 0 {
            return true;
        }
        self.claims.await_turn();
        !(1..=self.load()).contains(&self.claims.passed().wrapping_sub(self.passed))
    }

    /// Hands the requests that are numbered before `next` to the peer for good, since it has begun
    /// them.
    fn let_go_until(&mut self, next: u32) {
        let begun = self.hand.len().saturating_sub(self.sent.wrapping_sub(next) as usize);
        self.hand.drain(..begun).for_each(|job| self.peer.adopt(&job.exchange));
    }
}
