//! The errors of connections and of TLS configuration. Users read these messages.

use std::io;

use rustls::pki_types::pem;
use rustls::{InconsistentKeys, SignatureAlgorithm};

/// The reason why nothing more can be sent on a connection.
#[derive(Debug, thiserror::Error)]
pub enum TransportError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("TLS: {0}")]
    Tls(Box<rustls::Error>),
    #[error("the client stopped reading")]
    Stalled,
}

impl From<rustls::Error> for TransportError {
    fn from(error: rustls::Error) -> Self {
        Self::Tls(error.into())
    }
}

/// The reason why the user's certificates, keys and allowed algorithms cannot make a TLS
/// configuration.
#[derive(Debug, thiserror::Error)]
pub enum CertificateError {
    #[error("for {server_name}, {cause}")]
    ForServerName { server_name: String, cause: Box<Self> },
    #[error("the certificate is not PEM: no line is -----BEGIN CERTIFICATE-----")]
    ChainIsNotPem,
    #[error("the certificate's PEM is damaged: {}", damage(.0))]
    DamagedChain(pem::Error),
    #[error("the key is not PEM: no line is -----BEGIN PRIVATE KEY-----, or its RSA or EC form")]
    KeyIsNotPem,
    #[error("the key's PEM is damaged: {}", damage(.0))]
    DamagedKey(pem::Error),
    #[error("the key does not match the certificate, which must come first in its chain")]
    KeyMismatch,
    #[error(
        "the key is damaged, or is not one of RSA (2048 to 8192 bits), \
         ECDSA (P-256, P-384, P-521) and Ed25519"
    )]
    UnusableKey,
    #[error("no allowed cipher is AES-GCM or ChaCha20, in TLS 1.3 or with ECDHE in TLS 1.2")]
    NoCipher,
    #[error("no allowed curve is X25519, P-256, P-384, P-521 or, in TLS 1.3, ML-KEM")]
    NoCurve,
    #[error("the process's TLS settings allow no cipher or no signature for this {0:?} key")]
    KeyIsRuledOut(SignatureAlgorithm),
    #[error(transparent)]
    Other(rustls::Error),
}

impl From<rustls::Error> for CertificateError {
    fn from(error: rustls::Error) -> Self {
        match error {
            rustls::Error::InconsistentKeys(InconsistentKeys::KeyMismatch) => Self::KeyMismatch,
            rustls::Error::General(_) => Self::UnusableKey,
            error => Self::Other(error),
        }
    }
}

/// Describes a PEM error. The library's own messages are not used, because they can quote a line,
/// which may be part of a key.
fn damage(error: &pem::Error) -> &'static str {
    match error {
        pem::Error::MissingSectionEnd { .. } => "its END line is missing",
        pem::Error::IllegalSectionStart { .. } => "its BEGIN line is malformed",
        _ => "what is between its BEGIN and END lines is not base64",
    }
}
