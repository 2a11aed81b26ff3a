//! Describes why a WebSocket closes.

use bytes::Bytes;
use tungstenite::protocol::frame::coding::CloseCode;

/// The status code and reason of a close frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Closure {
    pub code: u16,
    pub reason: Bytes,
}

impl Closure {
    pub fn new(code: CloseCode, reason: &'static str) -> Self {
        Self { code: code.into(), reason: reason.into() }
    }
}
