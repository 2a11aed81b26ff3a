//! Asks clients for their certificates, and has a `PeerVerifier` check them.

use std::fmt::Write;

use rustls::client::danger::HandshakeSignatureValid;
use rustls::pki_types::{CertificateDer, UnixTime};
use rustls::server::danger::{ClientCertVerified, ClientCertVerifier};
use rustls::{DigitallySignedStruct, DistinguishedName, Error, SignatureScheme};

use super::verifier::{ChainVerifier, PeerVerifier, TlsVersion, refusal};

/// A request for a certificate lists the authorities' names, and must fit in 64 KiB.
const MAX_HINT_BYTES: usize = 60_000;

/// A server's rules for clients' certificates: what verifies them, and whether a client must have a
/// valid certificate.
#[derive(Debug)]
pub struct ClientRules {
    pub verifier: Box<dyn PeerVerifier>,
    /// Whether a client without a valid certificate is refused. Otherwise any client gets in, and
    /// the app is told whether its certificate was valid.
    pub is_required: bool,
}

/// The verifier by which rustls applies `ClientRules`. All the connections of one TLS configuration
/// share it.
#[derive(Debug)]
pub(super) struct ClientVerifier {
    verifier: ChainVerifier,
    is_required: bool,
    hints: Vec<DistinguishedName>,
}

impl ClientVerifier {
    pub fn new(
        ClientRules { verifier, is_required }: ClientRules,
        schemes: Vec<SignatureScheme>,
    ) -> Self {
        let mut names = verifier.authority_names();
        // A list that is too long is left out whole. An empty list lets a client show any
        // certificate, whereas a partial list would not.
        if names.iter().map(|name| 2 + name.len()).sum::<usize>() > MAX_HINT_BYTES {
            names.clear();
        }
        let hints = names.into_iter().map(Into::into).collect();
        Self { verifier: ChainVerifier::new(verifier, schemes), is_required, hints }
    }

    /// Returns two lines: OpenSSL's name for what is wrong with the chain, if anything, and the
    /// chain's first certificate in hexadecimal. Returns `None` for an empty chain.
    pub fn describe(&self, chain: &[CertificateDer<'_>]) -> Option<String> {
        let (own, others) = chain.split_first()?;
        // A required chain has already passed, in the handshake.
        let verdict = if self.is_required { Ok(()) } else { self.verifier.verify(own, others) };
        let mut text = format!("{}\n", verdict.err().unwrap_or_default());
        own.iter().for_each(|byte| _ = write!(text, "{byte:02x}"));
        Some(text)
    }
}

/// Even a client that is let in unchecked must prove that it has its certificate's key.
impl ClientCertVerifier for ClientVerifier {
    fn client_auth_mandatory(&self) -> bool {
        self.is_required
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
        if self.is_required {
            self.verifier.verify(own, others).map_err(refusal)?;
        }
        Ok(ClientCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.verifier.verify_signature(TlsVersion::Tls12, message, certificate, signed)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.verifier.verify_signature(TlsVersion::Tls13, message, certificate, signed)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.verifier.schemes()
    }
}
