//! A connection's bytes as a protocol sees them: one buffer each way, with TLS or without.
//!
//! Each time that its task runs, a protocol calls `receive`, uses the input, adds to the output,
//! and calls `send`. With TLS these buffers hold plaintext, and the socket's hold the records.

mod algorithms;
mod certificate;
mod clients;
mod close;
mod error;
mod flush;
mod hosts;
mod p521;
mod stall;
mod stream;
mod tickets;
mod tls;

pub use algorithms::Algorithms;
pub use certificate::{Certificate, Identity};
pub use clients::{ClientRules, ClientVerifier, HandshakeSignature, TlsVersion};
pub(crate) use close::Linger;
pub use error::{CertificateError, TransportError};
pub(crate) use stall::Stall;
pub(crate) use stream::Transport;
pub use tls::{Negotiated, Tls};
