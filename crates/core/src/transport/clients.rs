//! Asks clients for their certificates, and checks them.

use std::fmt::Write;
use std::sync::Arc;

use rustls::client::danger::HandshakeSignatureValid;
use rustls::crypto::{self, CryptoProvider};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, CertificateRevocationListDer, UnixTime};
use rustls::server::WebPkiClientVerifier;
use rustls::server::danger::{ClientCertVerified, ClientCertVerifier};
use rustls::{
    CertificateError, DigitallySignedStruct, DistinguishedName, Error, RootCertStore,
    SignatureScheme,
};

/// The texts are PEM, and may be empty.
pub struct ClientRules {
    pub authorities: String,
    pub revocations: String,
    /// Otherwise any client gets in, and the app is told whether its certificate was good.
    pub is_required: bool,
}

#[derive(Debug)]
pub(super) struct Clients {
    /// `None` if no authority is trusted.
    strict: Option<Arc<dyn ClientCertVerifier>>,
    is_required: bool,
    provider: Arc<CryptoProvider>,
}

impl Clients {
    pub fn new(rules: &ClientRules, provider: &Arc<CryptoProvider>) -> Result<Self, String> {
        let mut roots = RootCertStore::empty();
        for authority in CertificateDer::pem_slice_iter(rules.authorities.as_bytes()) {
            let added = authority.ok().and_then(|it| roots.add(it).ok());
            added.ok_or("a certificate in ca cannot be used as an authority")?;
        }
        let lists = CertificateRevocationListDer::pem_slice_iter(rules.revocations.as_bytes());
        let lists = lists.collect::<Result<Vec<_>, _>>().or(Err("the PEM of crl is damaged"))?;
        let strict = (!roots.is_empty()).then(|| {
            WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone())
                .with_crls(lists)
                .enforce_revocation_expiration()
                .build()
        });
        let strict = strict.transpose().map_err(|error| format!("crl cannot be used: {error}"))?;
        Ok(Self { strict, is_required: rules.is_required, provider: provider.clone() })
    }

    /// Two lines: OpenSSL's name for what is wrong with the chain, if anything, and its first
    /// certificate in hexadecimal.
    pub fn describe(&self, chain: &[CertificateDer<'_>]) -> Option<String> {
        let (own, others) = chain.split_first()?;
        let problem = (!self.is_required).then(|| self.check(own, others, UnixTime::now()).err());
        let mut text = format!("{}\n", problem.flatten().map_or("", openssl_name));
        own.iter().for_each(|byte| _ = write!(text, "{byte:02x}"));
        Some(text)
    }

    fn check(
        &self,
        own: &CertificateDer<'_>,
        others: &[CertificateDer<'_>],
        now: UnixTime,
    ) -> Result<ClientCertVerified, Error> {
        let strict = self.strict.as_ref().ok_or(CertificateError::UnknownIssuer)?;
        strict.verify_client_cert(own, others, now)
    }
}

fn openssl_name(error: Error) -> &'static str {
    use CertificateError::*;
    match error {
        Error::InvalidCertificate(UnknownIssuer) => "UNABLE_TO_VERIFY_LEAF_SIGNATURE",
        Error::InvalidCertificate(Expired | ExpiredContext { .. }) => "CERT_HAS_EXPIRED",
        Error::InvalidCertificate(NotValidYet | NotValidYetContext { .. }) => "CERT_NOT_YET_VALID",
        Error::InvalidCertificate(Revoked) => "CERT_REVOKED",
        _ => "CERT_REJECTED",
    }
}

/// Even a client that is let in unchecked must prove that it has its certificate's key.
impl ClientCertVerifier for Clients {
    fn client_auth_mandatory(&self) -> bool {
        self.is_required
    }

    fn root_hint_subjects(&self) -> &[DistinguishedName] {
        self.strict.as_ref().map_or(&[], |strict| strict.root_hint_subjects())
    }

    fn verify_client_cert(
        &self,
        own: &CertificateDer<'_>,
        others: &[CertificateDer<'_>],
        now: UnixTime,
    ) -> Result<ClientCertVerified, Error> {
        if self.is_required {
            self.check(own, others, now)
        } else {
            Ok(ClientCertVerified::assertion())
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let algorithms = &self.provider.signature_verification_algorithms;
        crypto::verify_tls12_signature(message, certificate, signed, algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let algorithms = &self.provider.signature_verification_algorithms;
        crypto::verify_tls13_signature(message, certificate, signed, algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.provider.signature_verification_algorithms.supported_schemes()
    }
}
