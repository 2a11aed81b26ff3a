//! The errors of the TLS settings that JS passes in. Users read these messages.

use handoff_core::CertificateError;

use super::openssl::OpenSslError;

/// The reason that TLS settings cannot be used. The certificates and lists that it names are
/// counted from 1.
#[derive(Debug, thiserror::Error)]
pub enum TlsError {
    #[error(transparent)]
    Certificate(#[from] CertificateError),
    #[error(transparent)]
    OpenSsl(#[from] OpenSslError),
    #[error("in ca, certificate {0} cannot be read")]
    UnreadableAuthority(usize),
    #[error("in crl, list {0} cannot be read")]
    UnreadableRevocations(usize),
    #[error(
        "http3 needs TLS 1.3 with TLS_AES_128_GCM_SHA256, which the process's TLS settings rule out"
    )]
    NoSuiteForQuic,
}

/// JS recognises these errors by their `code`, which is `TLS`.
impl From<TlsError> for napi::Error<String> {
    fn from(error: TlsError) -> Self {
        Self::new("TLS".to_owned(), error)
    }
}

/// Converts `error` to a JS error with the same message, and no `code` of its own.
pub(super) fn to_js(error: impl std::error::Error) -> napi::Error {
    napi::Error::from_reason(error.to_string())
}
