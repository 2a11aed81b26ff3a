//! What only the exchange of a WebSocket does: it takes the messages of its topics, and tells JS how
//! much of its output is unsent.

use super::Exchange;
use super::state::{Flush, Sending};
use crate::peer::inbox::Chunk;

impl Exchange {
    /// Queues a message that was published to a topic of this WebSocket.
    pub fn deliver(&self, chunk: &Chunk) {
        let mut state = self.state.borrow_mut();
        if state.ending.is_none() && state.sending == Sending::Body {
            state.inbox.push(chunk.clone());
            state.wake();
        }
    }

    /// Returns whether JS is waiting for `report_flushed`.
    pub fn is_asked_to_flush(&self) -> bool {
        self.state.borrow().flush == Flush::Asked
    }

    /// Returns whether JS asked for a flush before the WebSocket's task could answer. JS then
    /// assumes that the client is behind.
    pub fn missed_flush(&self) -> bool {
        self.state.borrow().missed_flush
    }

    pub fn report_flushed(&self, unsent_bytes: usize) {
        self.state.borrow_mut().flush = Flush::Done(unsent_bytes);
    }

    pub(in crate::peer) fn ask_to_flush(&self) {
        let mut state = self.state.borrow_mut();
        state.flush = Flush::Asked;
        state.wake();
    }

    /// Ends a flush. Returns the number of bytes that the kernel has not taken, or `None` if the
    /// exchange has ended.
    pub(in crate::peer) fn take_flush_report(&self) -> Option<usize> {
        let mut state = self.state.borrow_mut();
        if let Flush::Done(bytes) = std::mem::take(&mut state.flush) {
            return Some(bytes);
        }
        // The task is still writing the responses that came before the 101, or has ended.
        state.missed_flush = true;
        state.ending.is_none().then(|| state.inbox.bytes())
    }
}
