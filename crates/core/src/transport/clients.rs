//! Asks clients for their certificates, and has a `ClientVerifier` judge them.

use std::fmt::{Debug, Write};
use std::sync::Arc;

use rustls::client::danger::HandshakeSignatureValid;
use rustls::pki_types::{CertificateDer, UnixTime};
use rustls::server::danger::{ClientCertVerified, ClientCertVerifier};
use rustls::{
    CertificateError, DigitallySignedStruct, DistinguishedName, Error, OtherError, SignatureScheme,
};

/// A request for a certificate lists the authorities' names, and must fit in 64 KiB.
const MAX_HINT_BYTES: usize = 60_000;

/// Knows X.509 and whom the user trusts. Certificates and names are DER, and signature schemes are
/// the numbers of IANA's registry.
pub trait ClientVerifier: Debug + Send + Sync {
    /// A client that has several certificates picks one by these.
    fn authority_names(&self) -> Vec<Vec<u8>>;

    /// `chain` starts with the client's own. The error is OpenSSL's name for what is wrong.
    fn verify_chain(&self, chain: &[&[u8]]) -> Result<(), &'static str>;

    fn knows_scheme(&self, scheme: u16) -> bool;

    fn verify_signature(&self, signature: &HandshakeSignature<'_>) -> bool;
}

/// A client's proof that it holds the key of its certificate.
pub struct HandshakeSignature<'a> {
    pub certificate: &'a [u8],
    pub version: TlsVersion,
    pub scheme: u16,
    pub message: &'a [u8],
    pub bytes: &'a [u8],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TlsVersion {
    Tls12,
    Tls13,
}

/// What the server asks of clients' certificates.
#[derive(Debug)]
pub struct ClientRules {
    pub verifier: Box<dyn ClientVerifier>,
    /// Otherwise any client gets in, and the app is told whether its certificate was good.
    pub is_required: bool,
}

#[derive(Debug)]
pub(super) struct Clients {
    rules: ClientRules,
    hints: Vec<DistinguishedName>,
    schemes: Vec<SignatureScheme>,
}

impl Clients {
    pub fn new(rules: ClientRules, mut schemes: Vec<SignatureScheme>) -> Self {
        schemes.retain(|&scheme| rules.verifier.knows_scheme(scheme.into()));
        let mut names = rules.verifier.authority_names();
        // An empty list lets a client show any certificate, whereas a part of the list would not.
        if names.iter().map(|name| 2 + name.len()).sum::<usize>() > MAX_HINT_BYTES {
            names.clear();
        }
        Self { rules, hints: names.into_iter().map(Into::into).collect(), schemes }
    }

    /// Two lines: OpenSSL's name for what is wrong with the chain, if anything, and its first
    /// certificate in hexadecimal.
    pub fn describe(&self, chain: &[CertificateDer<'_>]) -> Option<String> {
        let (own, others) = chain.split_first()?;
        // A required chain has already passed, in the handshake.
        let verdict = if self.rules.is_required { Ok(()) } else { self.verify(own, others) };
        let mut text = format!("{}\n", verdict.err().unwrap_or_default());
        own.iter().for_each(|byte| _ = write!(text, "{byte:02x}"));
        Some(text)
    }

    fn verify(
        &self,
        own: &CertificateDer<'_>,
        others: &[CertificateDer<'_>],
    ) -> Result<(), &'static str> {
        let chain: Vec<&[u8]> = [own].into_iter().chain(others).map(AsRef::as_ref).collect();
        self.rules.verifier.verify_chain(&chain)
    }

    fn verify_signature(
        &self,
        version: TlsVersion,
        message: &[u8],
        certificate: &[u8],
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let (scheme, bytes) = (signed.scheme.into(), signed.signature());
        let signature = HandshakeSignature { certificate, version, scheme, message, bytes };
        if self.schemes.contains(&signed.scheme) && self.rules.verifier.verify_signature(&signature)
        {
            Ok(HandshakeSignatureValid::assertion())
        } else {
            Err(CertificateError::BadSignature.into())
        }
    }
}

/// rustls picks the alert that the client gets by the kind of error.
fn refusal(problem: &'static str) -> CertificateError {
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

/// Even a client that is let in unchecked must prove that it has its certificate's key.
impl ClientCertVerifier for Clients {
    fn client_auth_mandatory(&self) -> bool {
        self.rules.is_required
    }

    fn root_hint_subjects(&self) -> &[DistinguishedName] {
        &self.hints
    }

    fn verify_client_cert(
        &self,
        own: &CertificateDer<'_>,
        others: &[CertificateDer<'_>],
        _: UnixTime,
    ) -> Result<ClientCertVerified, Error> {
        if self.rules.is_required {
            self.verify(own, others).map_err(refusal)?;
        }
        Ok(ClientCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.verify_signature(TlsVersion::Tls12, message, certificate, signed)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.verify_signature(TlsVersion::Tls13, message, certificate, signed)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.schemes.clone()
    }
}
