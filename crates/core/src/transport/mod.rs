//! A connection's bytes as a protocol sees them: one buffer each way, with TLS or without.
//!
//! Each time that its task runs, a protocol calls `receive`, uses the input, adds to the output,
//! and calls `send`. With TLS these buffers hold plaintext, and the socket's own buffers hold the
//! records.

mod algorithms;
mod certificate;
mod client_tls;
mod clients;
mod close;
mod error;
mod flush;
mod frame_io;
mod hosts;
mod p521;
mod stall;
mod stream;
mod tickets;
mod tls;
mod verifier;

pub use algorithms::Algorithms;
pub use certificate::{Certificate, Identity};
pub use client_tls::ClientTls;
pub use clients::ClientRules;
pub(crate) use close::LingeringClose;
pub use error::{CertificateError, TransportError};
pub(crate) use frame_io::{FrameIo, FrameWatcher};
pub(crate) use stall::Stall;
pub(crate) use stream::Transport;
pub use tls::{Negotiated, Tls};
pub use verifier::{HandshakeSignature, PeerVerifier, TlsVersion};
