//! How a call can fail, and how JS is told.

use handoff_wire::{Failure, Kind, Payload};
use rustls::AlertDescription;

use crate::peer::Exchange;
use crate::transport::{Transport, TransportError};

/// The reason why a call has failed. The variants without a comment are described at [`Failure`].
#[derive(Debug)]
pub(super) enum CallError {
    /// JS has ended the call, and so need not be told.
    Aborted,
    /// The upstream has said that it did not act on the request, so another connection may take it.
    Refused(Box<Self>),
    /// The upstream has closed the connection after an earlier request, and has not acted on this
    /// request.
    Displaced(Box<Self>),
    ConnectTimeout,
    Undelivered(String),
    HeadTimeout,
    BodyTimeout,
    Closed,
    System(i32),
    Tls(String),
    HeadTooLarge,
    MalformedHead(Vec<u8>),
    MalformedBody,
    UnexpectedStatus(u16),
    StreamReset(h2::Reason),
    GoAway(h2::Reason),
    Abandoned,
}

impl CallError {
    /// Returns the reason why the input of `transport` ended before the response did.
    pub fn of_end(transport: &Transport) -> Self {
        match transport.error() {
            Some(TransportError::Io(error)) => Self::System(error.raw_os_error().unwrap_or(0)),
            Some(TransportError::Tls(error)) if refuses_client(&error) => {
                Self::Undelivered(error.to_string())
            }
            Some(error) => Self::Tls(error.to_string()),
            None => Self::Closed,
        }
    }

    pub fn tell_js(self, call: &Exchange) {
        let (none, mut head) = (String::new(), Vec::new());
        let (failure, text) = match self {
            Self::Aborted => return,
            Self::Refused(cause) | Self::Displaced(cause) => return cause.tell_js(call),
            Self::ConnectTimeout => (Failure::ConnectTimeout, none),
            Self::Undelivered(cause) => (Failure::Undelivered, cause),
            Self::HeadTimeout => (Failure::HeadTimeout, none),
            Self::BodyTimeout => (Failure::BodyTimeout, none),
            Self::Closed => (Failure::Closed, none),
            Self::System(number) => (Failure::System, number.to_string()),
            Self::Tls(cause) => (Failure::Tls, cause),
            Self::HeadTooLarge => (Failure::HeadTooLarge, none),
            Self::MalformedHead(bytes) => {
                head = bytes;
                (Failure::MalformedHead, none)
            }
            Self::MalformedBody => (Failure::MalformedBody, none),
            Self::UnexpectedStatus(status) => (Failure::UnexpectedStatus, status.to_string()),
            Self::StreamReset(reason) => (Failure::StreamReset, u32::from(reason).to_string()),
            Self::GoAway(reason) => (Failure::GoAway, u32::from(reason).to_string()),
            Self::Abandoned => (Failure::Abandoned, none),
        };
        let header = call.header(Kind::Failure, failure as u32);
        call.send(header, text.as_bytes(), Payload::Borrowed(&head));
    }
}

/// Returns whether the upstream has rejected the client's certificate. In TLS 1.3 that verdict
/// comes after the client has begun its request.
fn refuses_client(error: &rustls::Error) -> bool {
    use AlertDescription::{
        BadCertificate, CertificateExpired, CertificateRequired, CertificateRevoked, UnknownCA,
    };
    matches!(
        error,
        rustls::Error::AlertReceived(
            BadCertificate
                | CertificateExpired
                | CertificateRequired
                | CertificateRevoked
                | UnknownCA
        )
    )
}
