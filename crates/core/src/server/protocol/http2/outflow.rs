//! Shares a connection's output among its response bodies, and tells a slow client from a stalled
//! client.
//!
//! h2 queues whatever the client's windows allow, even while the socket takes nothing. So bodies
//! take turns, first come first served, at a small amount of room in h2's queue.

use std::cell::Cell;

use tokio::sync::{Semaphore, SemaphorePermit};

use crate::transport::Transport;

const MAX_QUEUED_BYTES: usize = 512 * 1024;
/// The most bytes that one body may queue in its turn.
pub(super) const MAX_TURN_BYTES: usize = MAX_QUEUED_BYTES / 4;

/// The room in h2's send queue, which the streams of one connection share. A stream takes room
/// before it queues data, and the connection's task frees the room once h2 has written that data.
pub(super) struct Outflow {
    room: Semaphore,
    /// The room that bodies have used since h2's queue was last empty.
    queued: Cell<usize>,
    /// Counts the times that h2's queue was empty.
    round: Cell<u64>,
    has_window_update: Cell<bool>,
    /// The output's position when bodies last moved. What follows may be only answers to pings.
    bodies_end: Cell<i64>,
}

impl Default for Outflow {
    fn default() -> Self {
        Self {
            room: Semaphore::new(MAX_QUEUED_BYTES),
            queued: Cell::default(),
            round: Cell::default(),
            has_window_update: Cell::default(),
            bodies_end: Cell::default(),
        }
    }
}

impl Outflow {
    pub fn round(&self) -> u64 {
        self.round.get()
    }

    /// Takes room for `bytes` if it is free. Returns false if the body must wait for its turn.
    pub fn try_take_room(&self, bytes: usize) -> bool {
        self.room.try_acquire_many(bytes as u32).map(|room| self.keep(room)).is_ok()
    }

    pub async fn take_room(&self, bytes: usize) {
        if let Ok(room) = self.room.acquire_many(bytes as u32).await {
            self.keep(room);
        }
    }

    pub fn note_window_update(&self) {
        self.has_window_update.set(true);
    }

    /// Frees the room of the data that h2 has written. The connection's task calls this after it
    /// has polled h2.
    pub fn after_writing(&self, transport: &Transport) {
        // If the transport has room left, h2 has written all that the windows allow.
        let has_room = transport.has_room();
        if self.has_window_update.take() || self.queued.get() > 0 || !has_room {
            self.bodies_end.set(transport.sent());
        }
        if has_room {
            self.round.update(|round| round + 1);
            self.room.add_permits(self.queued.take());
        }
    }

    /// Returns a count that grows while the client takes any of the connection's bodies. A stream
    /// that waits behind the others, in the server's queue or in the client's order of reading, has
    /// not stalled.
    pub fn progress(&self, transport: &Transport) -> i64 {
        transport.delivered().min(self.bodies_end.get())
    }

    fn keep(&self, room: SemaphorePermit<'_>) {
        self.queued.update(|queued| queued + room.num_permits());
        room.forget();
    }
}
