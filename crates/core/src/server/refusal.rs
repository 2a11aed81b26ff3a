//! The error responses that the core sends by itself.

use bytes::Bytes;
use handoff_wire::AbortReason;
use http::StatusCode;

use super::response::Response;
use crate::head::ResponseHead;

/// An error response of the core's own: a status, and the text that names its cause.
#[derive(Clone, Copy)]
pub(crate) struct Refusal {
    status: StatusCode,
    text: &'static str,
}

pub(crate) const NOT_FOUND: Refusal = Refusal::new(StatusCode::NOT_FOUND, "Not Found");
pub(crate) const TOO_LARGE: Refusal =
    Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "The request body is too large");
pub(crate) const OVERLOADED: Refusal =
    Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "Too many requests are in flight");
pub(crate) const INVALID_RESPONSE: Refusal =
    Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "Internal Server Error");
pub(crate) const BAD_GATEWAY: Refusal = Refusal::new(StatusCode::BAD_GATEWAY, "Bad Gateway");

impl Refusal {
    pub const fn new(status: StatusCode, text: &'static str) -> Self {
        Self { status, text }
    }

    /// Returns the response, marked to close an HTTP/1 connection. What is left of a refused
    /// request could otherwise be taken for the next request.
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
            AbortReason::BodyTimedOut => {
                Self::new(StatusCode::REQUEST_TIMEOUT, "The request body stalled")
            }
            AbortReason::InvalidResponse => INVALID_RESPONSE,
            AbortReason::Overloaded => OVERLOADED,
            AbortReason::NoThread => {
                Self::new(StatusCode::SERVICE_UNAVAILABLE, "No thread is running")
            }
            AbortReason::Disconnected | AbortReason::BodyMalformed | AbortReason::BodyUnread => {
                Self::new(StatusCode::BAD_REQUEST, "The request body is malformed or incomplete")
            }
        }
    }
}

impl From<Refusal> for Response {
    fn from(Refusal { status, text }: Refusal) -> Self {
        Self::whole(ResponseHead::for_text(status), Bytes::from_static(text.as_bytes()))
    }
}
