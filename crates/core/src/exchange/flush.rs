//! Tells JS, in the middle of its turn, how much of a WebSocket's output the kernel has not taken.
//!
//! JS names the WebSockets in `Flush` messages, which keep their place behind what it has sent, and
//! then waits in a call while their tasks write.

use handoff_engine::Handle;

use super::{Exchange, Exchanges};

/// Where JS's question about one WebSocket stands.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Flush {
    #[default]
    NotAsked,
    Asked,
    /// With the bytes that the kernel has not taken.
    Done(usize),
}

impl Exchanges {
    /// Gives the unsent bytes of each, or `None` if fewer than `count` have been named so far. It
    /// runs tasks, and so must not be called from one.
    pub fn flush(&self, engine: &Handle, count: usize) -> Option<Vec<usize>> {
        if self.to_flush.borrow().len() < count {
            return None;
        }
        let exchanges: Vec<_> = self.to_flush.take().into_iter().map(|id| self.find(id)).collect();
        for exchange in exchanges.iter().flatten() {
            let mut state = exchange.state.borrow_mut();
            state.flush = Flush::Asked;
            state.wake();
        }
        let unsent = |exchange: &Exchange| {
            while exchange.is_asked_to_flush() && engine.run_next_task() {}
            let mut state = exchange.state.borrow_mut();
            match std::mem::take(&mut state.flush) {
                Flush::Done(bytes) => bytes,
                // Its task is still writing the responses that came before the 101, or has ended.
                _ => {
                    state.missed_flush = true;
                    state.inbox.bytes()
                }
            }
        };
        Some(exchanges.iter().map(|exchange| exchange.as_deref().map_or(0, unsent)).collect())
    }
}

impl Exchange {
    /// JS is waiting for `report_flushed`.
    pub fn is_asked_to_flush(&self) -> bool {
        self.state.borrow().flush == Flush::Asked
    }

    /// JS asked before the WebSocket's task could answer, and so takes its client to be behind.
    pub fn missed_flush(&self) -> bool {
        self.state.borrow().missed_flush
    }

    pub fn report_flushed(&self, unsent_bytes: usize) {
        self.state.borrow_mut().flush = Flush::Done(unsent_bytes);
    }
}
