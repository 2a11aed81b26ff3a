//! The errors that the core answers with.

use bytes::Bytes;
use handoff_wire::AbortReason;

use super::response::Response;
use crate::exchange::ResponseHead;

#[derive(Clone, Copy)]
pub(super) struct Refusal(pub u16, pub &'static str);

pub(super) const TOO_LARGE: Refusal = Refusal(413, "The request body is too large");
pub(super) const OVERLOADED: Refusal = Refusal(503, "Too many requests are in flight");
pub(super) const INVALID_RESPONSE: Refusal = Refusal(500, "Internal Server Error");

impl Refusal {
    /// What is left of a refused request could be taken for the next one.
    pub fn and_close(self) -> Response {
        let mut response = Response::from(self);
        response.head.closes = true;
        response
    }
}

impl From<AbortReason> for Refusal {
    fn from(reason: AbortReason) -> Self {
        match reason {
            AbortReason::BodyTooLarge => TOO_LARGE,
            AbortReason::BodyTimedOut => Self(408, "The request body stalled"),
            AbortReason::InvalidResponse => INVALID_RESPONSE,
            AbortReason::Overloaded => OVERLOADED,
            AbortReason::Disconnected | AbortReason::BodyMalformed | AbortReason::BodyUnread => {
                Self(400, "The request body is malformed or incomplete")
            }
        }
    }
}

impl From<Refusal> for Response {
    fn from(Refusal(status, text): Refusal) -> Self {
        Self::whole(ResponseHead::for_text(status), Bytes::from_static(text.as_bytes()))
    }
}
