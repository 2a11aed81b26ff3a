//! The end of a WebSocket.

use bytes::Bytes;
use tungstenite::protocol::frame::coding::CloseCode;

/// What a close frame says.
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
