//! Takes chunks from a request's body, counting them against the limit and for the log.

use std::rc::Rc;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use handoff_wire::AbortReason;

use super::grpc::Messages;
use crate::body::{IncomingBody, poll_data};
use crate::head::RequestHead;
use crate::server::in_flight::{InFlight, Record};

/// The meter that each chunk of one request's body passes through. It counts the bytes for the log,
/// and fails a body that exceeds `max_body_bytes`.
pub(crate) struct Intake {
    record: Option<Rc<Record>>,
    /// The bytes that are left before the limit.
    allowance: u64,
    /// Whether the client sends nothing until it gets "100 Continue".
    pub(super) expects_continue: bool,
    pub(super) messages: Option<Box<Messages>>,
}

impl Intake {
    pub fn new(head: &RequestHead, in_flight: &InFlight, messages: Option<Box<Messages>>) -> Self {
        Self {
            record: in_flight.record().cloned(),
            allowance: in_flight.connection().config().max_body_bytes,
            expects_continue: head.expects_continue,
            messages,
        }
    }

    /// Takes the part of the body that arrived along with the head, which may be empty.
    pub fn take_arrived(
        &mut self,
        cx: &mut Context<'_>,
        body: &mut impl IncomingBody,
    ) -> Result<Bytes, AbortReason> {
        if !body.is_end_stream()
            && !self.expects_continue
            && let Poll::Ready(chunk) = self.poll_chunk(cx, body)
        {
            return chunk;
        }
        Ok(Bytes::new())
    }

    pub(super) fn poll_chunk(
        &mut self,
        cx: &mut Context<'_>,
        body: &mut impl IncomingBody,
    ) -> Poll<Result<Bytes, AbortReason>> {
        let chunk = ready!(poll_data(body, cx))?;
        self.record.iter().for_each(|record| record.note_received(chunk.len()));
        let largest = self.messages.as_mut().map_or(0, |messages| messages.advance(&chunk));
        if !self.messages.as_ref().is_some_and(|messages| messages.is_declared) {
            let left = self.allowance.checked_sub(chunk.len() as u64);
            self.allowance = left.ok_or(AbortReason::BodyTooLarge)?;
        } else if largest as u64 > self.allowance {
            return Poll::Ready(Err(AbortReason::BodyTooLarge));
        }
        Poll::Ready(Ok(chunk))
    }
}
