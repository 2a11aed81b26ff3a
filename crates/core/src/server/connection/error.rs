//! The errors that end a connection.

use crate::body::BodyError;
use crate::transport::TransportError;

/// Why a connection did not end in the ordinary way. The access log prints the message.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ConnectionError {
    #[error(transparent)]
    Transport(#[from] TransportError),
    #[error("the server stopped")]
    Stopped,
    #[error("the TLS handshake did not end within headerTimeout")]
    HandshakeTimedOut,
    #[error("TLS: the client left during the handshake")]
    LeftInHandshake,
    #[error("This port takes https, not http")]
    NeedsTls,
    #[error("This port takes only HTTP/2")]
    NeedsHttp2,
    #[error("no request came within headerTimeout")]
    Silent,
    #[error("a request's head did not come within headerTimeout")]
    HeadTimedOut,
    #[error("the client left in the middle of a head")]
    LeftInHead,
    #[error("the client left before its response had ended")]
    LeftBeforeResponse,
    #[error("invalid framing: the body's length is given twice")]
    TwoLengths,
    #[error("invalid Transfer-Encoding: only chunked is known")]
    UnknownTransferCoding,
    #[error("the response's body failed: {0}")]
    Body(#[from] BodyError),
    #[error(transparent)]
    Http1(#[from] hyper::Error),
    #[error(transparent)]
    Http2(#[from] Box<h2::Error>),
    #[cfg(feature = "http3")]
    #[error(transparent)]
    Http3(#[from] Box<h3::error::ConnectionError>),
    #[cfg(feature = "http3")]
    #[error("QUIC: {0}")]
    Quic(#[from] Box<quinn::ConnectionError>),
    #[cfg(feature = "http3")]
    #[error("a frame is out of place")]
    MisplacedFrame,
    #[cfg(feature = "http3")]
    #[error("a stream ended within a frame")]
    TruncatedFrame,
    #[error("the app ended the WebSocket")]
    WebSocketTerminated,
    #[error("the WebSocket was idle for its idleTimeout")]
    WebSocketIdle,
    #[error("the client left without a close frame")]
    LeftWithoutCloseFrame,
}
