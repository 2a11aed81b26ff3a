//! Checks the other end's certificate, for a server or a client. The core's host supplies the code
//! that understands X.509, as a `PeerVerifier`.

use std::fmt::Debug;
use std::sync::Arc;

use rustls::client::danger::HandshakeSignatureValid;
use rustls::pki_types::CertificateDer;
use rustls::{CertificateError, DigitallySignedStruct, Error, OtherError, SignatureScheme};

/// A checker of X.509 chains and signatures, which knows the authorities that the user trusts. It
/// may be called on any thread. Certificates and names are DER, and signature schemes are the
/// numbers of IANA's registry.
pub trait PeerVerifier: Debug + Send + Sync {
    /// Returns the names of the trusted authorities, by which a client that has several
    /// certificates chooses among them.
    fn authority_names(&self) -> Vec<Vec<u8>>;

    /// Checks `chain`, which starts with the other end's own certificate. The error is OpenSSL's
    /// name for what is wrong.
    fn verify_chain(&self, chain: &[&[u8]]) -> Result<(), &'static str>;

    fn knows_scheme(&self, scheme: u16) -> bool;

    fn verify_signature(&self, signature: &HandshakeSignature<'_>) -> bool;
}

/// The signature by which the other end proves, in a handshake, that it holds the key of its
/// certificate.
pub struct HandshakeSignature<'a> {
    pub certificate: &'a [u8],
    pub version: TlsVersion,
    pub scheme: u16,
    pub message: &'a [u8],
    pub bytes: &'a [u8],
}

/// The version of TLS under whose rules a handshake's signature is checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TlsVersion {
    Tls12,
    Tls13,
}

/// An adapter from a `PeerVerifier` to rustls's types. It accepts only the signature schemes that
/// the verifier knows and the user allows.
#[derive(Debug)]
pub(super) struct ChainVerifier {
    verifier: Box<dyn PeerVerifier>,
    schemes: Vec<SignatureScheme>,
}

impl ChainVerifier {
    pub fn new(verifier: Box<dyn PeerVerifier>, mut schemes: Vec<SignatureScheme>) -> Self {
        schemes.retain(|&scheme| verifier.knows_scheme(scheme.into()));
        Self { verifier, schemes }
    }

    pub fn schemes(&self) -> Vec<SignatureScheme> {
        self.schemes.clone()
    }

    pub fn verify(
        &self,
        own: &CertificateDer<'_>,
        others: &[CertificateDer<'_>],
    ) -> Result<(), &'static str> {
        let chain: Vec<&[u8]> = [own].into_iter().chain(others).map(AsRef::as_ref).collect();
        self.verifier.verify_chain(&chain)
    }

    pub fn verify_signature(
        &self,
        version: TlsVersion,
        message: &[u8],
        certificate: &[u8],
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let (scheme, bytes) = (signed.scheme.into(), signed.signature());
        let signature = HandshakeSignature { certificate, version, scheme, message, bytes };
        if self.schemes.contains(&signed.scheme) && self.verifier.verify_signature(&signature) {
            Ok(HandshakeSignatureValid::assertion())
        } else {
            Err(CertificateError::BadSignature.into())
        }
    }
}

/// Converts OpenSSL's name for a problem to rustls's error, by which rustls picks the alert to
/// send.
pub(super) fn refusal(problem: &'static str) -> CertificateError {
    match problem {
        "CERT_HAS_EXPIRED" => CertificateError::Expired,
        "CERT_NOT_YET_VALID" => CertificateError::NotValidYet,
        "CERT_REVOKED" => CertificateError::Revoked,
        "DEPTH_ZERO_SELF_SIGNED_CERT"
        | "SELF_SIGNED_CERT_IN_CHAIN"
        | "UNABLE_TO_GET_ISSUER_CERT"
        | "UNABLE_TO_GET_ISSUER_CERT_LOCALLY"
        | "UNABLE_TO_VERIFY_LEAF_SIGNATURE" => CertificateError::UnknownIssuer,
        _ => {
            let cause = Box::<dyn std::error::Error + Send + Sync>::from(problem);
            CertificateError::Other(OtherError(Arc::from(cause)))
        }
    }
}
