//! Responses that the core gives by itself.

use bytes::Bytes;
use handoff_wire::AbortReason;
use http::header::CONTENT_TYPE;
use http::{Response, StatusCode};

use super::response_head::TEXT_TYPE;
use super::{Content, Outcome};

pub(super) struct Refusal(pub StatusCode, pub &'static str);

pub(super) const TOO_LARGE: Refusal =
    Refusal(StatusCode::PAYLOAD_TOO_LARGE, "The request body is too large");
pub(super) const OVERLOADED: Refusal =
    Refusal(StatusCode::SERVICE_UNAVAILABLE, "Too many requests are in flight");
pub(super) const INVALID_RESPONSE: Refusal =
    Refusal(StatusCode::INTERNAL_SERVER_ERROR, "Internal Server Error");

impl Refusal {
    /// What is left of a refused request could be taken for the next one.
    pub fn and_close(self) -> Outcome {
        (self.into(), true)
    }
}

impl From<AbortReason> for Refusal {
    fn from(reason: AbortReason) -> Self {
        match reason {
            AbortReason::BodyTooLarge => TOO_LARGE,
            AbortReason::BodyTimedOut => {
                Self(StatusCode::REQUEST_TIMEOUT, "The request body stalled")
            }
            AbortReason::InvalidResponse => INVALID_RESPONSE,
            AbortReason::Disconnected | AbortReason::BodyMalformed | AbortReason::BodyUnread => {
                Self(StatusCode::BAD_REQUEST, "The request body is malformed or incomplete")
            }
        }
    }
}

impl From<Refusal> for Response<Content> {
    fn from(Refusal(status, text): Refusal) -> Self {
        let mut response = Response::new(Content::whole(Bytes::from_static(text.as_bytes())));
        *response.status_mut() = status;
        response.headers_mut().insert(CONTENT_TYPE, TEXT_TYPE);
        response
    }
}
