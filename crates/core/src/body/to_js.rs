//! Sends a body to JS, chunk by chunk.

use std::rc::Rc;
use std::task::Context;

use bytes::Bytes;
use handoff_wire::{AbortReason, Kind, Payload, flags};

use crate::peer::{Demand, Exchange};

/// The half of an exchange that sends a body to JS. Its owner calls `demand`, and sends while there
/// is credit. Dropping it tells JS nothing, so the owner must send the last chunk or call `fail`.
pub(crate) struct BodyToJs(Rc<Exchange>);

impl BodyToJs {
    /// `unasked_bytes` may be sent before JS has a reader for the body.
    pub fn new(exchange: Rc<Exchange>, unasked_bytes: u32) -> Self {
        exchange.grant(unasked_bytes.into());
        Self(exchange)
    }

    /// Returns what JS is ready to receive, and has the task woken when that changes. Fails if the
    /// exchange has ended early.
    pub fn demand(&self, cx: &mut Context<'_>) -> Result<Demand, AbortReason> {
        self.0.demand(cx).or(Err(AbortReason::Disconnected))
    }

    pub fn send(&self, chunk: Bytes, is_last: bool) {
        let header = self.0.header(Kind::Data, 0).with(if is_last { flags::END } else { 0 });
        self.0.send(header, &[], Payload::Owned(chunk));
    }

    /// Aborts the exchange, which tells JS that the rest of the body will never come.
    pub fn fail(&self, reason: AbortReason) {
        self.0.abort(reason);
    }
}
