//! One direction of the path: a queue, a link of some rate, and then a fixed delay.

use std::sync::mpsc::{Sender, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// The queue holds one round trip's worth of traffic, as routers commonly do, and at least this
/// much.
const MIN_QUEUE: Duration = Duration::from_millis(20);
/// TCP's bytes cross the link in pieces that take about this long.
const PIECE: Duration = Duration::from_millis(1);
const PIECE_BYTES: (usize, usize) = (1500, 256 * 1024);

/// How many datagrams have entered a lane, and how many of them it has dropped.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub datagrams: u64,
    /// The datagrams that were dropped at random.
    pub lost: u64,
    /// The datagrams that were dropped for lack of room in the queue.
    pub overflowed: u64,
}

/// The model of one direction of the path, which the threads of all connections share. It holds no
/// data, and only says when data is due at the far end, or that it is dropped.
pub struct Lane {
    delay: Duration,
    queue: Duration,
    bytes_per_second: Option<f64>,
    loss: f64,
    state: Mutex<State>,
}

struct State {
    link_free_at: Instant,
    counts: Counts,
}

impl Lane {
    pub fn new(round_trip: Duration, bytes_per_second: Option<f64>, loss: f64) -> Self {
        let state = Mutex::new(State { link_free_at: Instant::now(), counts: Counts::default() });
        let (delay, queue) = (round_trip / 2, round_trip.max(MIN_QUEUE));
        Self { delay, queue, bytes_per_second, loss, state }
    }

    pub fn counts(&self) -> Counts {
        self.state().counts
    }

    pub fn piece_bytes(&self) -> usize {
        let bytes = self.bytes_per_second.unwrap_or(f64::INFINITY) * PIECE.as_secs_f64();
        (bytes as usize).clamp(PIECE_BYTES.0, PIECE_BYTES.1)
    }

    /// Returns when `length` bytes of a stream reach the far end. A stream cannot drop bytes, so
    /// this blocks until there is room, and leaves half of the queue to datagrams.
    pub fn admit_bytes(&self, length: usize) -> Instant {
        let sent = self.take_link(&mut self.state(), Instant::now(), length);
        thread::sleep(sent.saturating_duration_since(Instant::now() + self.queue / 2));
        sent + self.delay
    }

    /// Returns when a datagram that arrived at `now` reaches the far end, or `None` if it is
    /// dropped.
    pub fn admit_datagram(&self, now: Instant, length: usize) -> Option<Instant> {
        let state = &mut *self.state();
        state.counts.datagrams += 1;
        if fastrand::f64() < self.loss {
            state.counts.lost += 1;
        } else if state.link_free_at > now + self.queue {
            state.counts.overflowed += 1;
        } else {
            return Some(self.take_link(state, now, length) + self.delay);
        }
        None
    }

    fn take_link(&self, state: &mut State, now: Instant, length: usize) -> Instant {
        let seconds = self.bytes_per_second.map_or(0.0, |rate| length as f64 / rate);
        state.link_free_at = state.link_free_at.max(now) + Duration::from_secs_f64(seconds);
        state.link_free_at
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Starts a thread that gives each item to `deliver` when it is due, until `deliver` returns false.
pub fn in_transit<T: Send + 'static>(
    mut deliver: impl FnMut(T) -> bool + Send + 'static,
) -> Sender<(Instant, T)> {
    let (sender, items) = channel::<(Instant, T)>();
    thread::spawn(move || {
        items.into_iter().all(|(due, item)| {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            deliver(item)
        })
    });
    sender
}
