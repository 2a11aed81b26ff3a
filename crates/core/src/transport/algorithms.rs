//! Restricts rustls to the cipher suites, groups and signature schemes that the user allows.

use std::sync::Arc;

use rustls::crypto::{CryptoProvider, aws_lc_rs};
use rustls::pki_types::SubjectPublicKeyInfoDer;
use rustls::sign::{Signer, SigningKey};
use rustls::{SignatureAlgorithm, SignatureScheme, SupportedCipherSuite, SupportedProtocolVersion};

use super::error::CertificateError;
use super::p521::P521;

/// The algorithms that a TLS handshake may use, by their numbers in IANA's registries. Numbers that
/// rustls does not know are ignored.
pub struct Algorithms {
    /// The allowed suites. Each belongs to one version of TLS, so they also decide which versions
    /// are allowed.
    pub cipher_suites: Vec<u16>,
    /// Whether the order of `cipher_suites` takes priority over the client's order.
    pub prefers_own_order: bool,
    pub groups: Vec<u16>,
    pub signature_schemes: Vec<u16>,
}

impl Algorithms {
    /// Checks that these algorithms leave rustls a way to complete a handshake. The error says what
    /// is missing.
    pub fn check(&self) -> Result<(), CertificateError> {
        self.provider().map(drop)
    }

    pub(super) fn provider(&self) -> Result<CryptoProvider, CertificateError> {
        let find = |&id: &u16| {
            aws_lc_rs::ALL_CIPHER_SUITES.iter().find(|suite| u16::from(suite.suite()) == id)
        };
        let mut cipher_suites: Vec<_> =
            self.cipher_suites.iter().filter_map(find).copied().collect();
        if cipher_suites.is_empty() {
            return Err(CertificateError::NoCipher);
        }
        let mut kx_groups = [aws_lc_rs::ALL_KX_GROUPS, &[&P521]].concat();
        kx_groups.retain(|group| self.groups.contains(&group.name().into()));
        cipher_suites.retain(|suite| {
            kx_groups.iter().any(|group| group.usable_for_version(suite.version().version))
        });
        if cipher_suites.is_empty() {
            return Err(CertificateError::NoCurve);
        }
        Ok(CryptoProvider { cipher_suites, kx_groups, ..aws_lc_rs::default_provider() })
    }

    pub(super) fn schemes(&self) -> Vec<SignatureScheme> {
        self.signature_schemes.iter().map(|&id| id.into()).collect()
    }

    /// Wraps `key` so that it signs only by the allowed schemes. Fails if no handshake could use
    /// the key.
    pub(super) fn restrict(
        &self,
        key: Arc<dyn SigningKey>,
        provider: &CryptoProvider,
    ) -> Result<Arc<dyn SigningKey>, CertificateError> {
        let allowed = self.schemes();
        let fits = |it: &SupportedCipherSuite| it.usable_for_signature_algorithm(key.algorithm());
        if !provider.cipher_suites.iter().any(fits) || key.choose_scheme(&allowed).is_none() {
            return Err(CertificateError::KeyIsRuledOut(key.algorithm()));
        }
        Ok(Arc::new(RestrictedKey { key, allowed }))
    }
}

/// Returns the versions of TLS for which `provider` has a suite.
pub(super) fn versions_of(provider: &CryptoProvider) -> Vec<&'static SupportedProtocolVersion> {
    let mut versions = rustls::ALL_VERSIONS.to_vec();
    versions.retain(|&version| provider.cipher_suites.iter().any(|it| it.version() == version));
    versions
}

#[derive(Debug)]
struct RestrictedKey {
    key: Arc<dyn SigningKey>,
    allowed: Vec<SignatureScheme>,
}

impl SigningKey for RestrictedKey {
    fn choose_scheme(&self, offered: &[SignatureScheme]) -> Option<Box<dyn Signer>> {
        let mut shared = offered.to_vec();
        shared.retain(|scheme| self.allowed.contains(scheme));
        self.key.choose_scheme(&shared)
    }

    fn public_key(&self) -> Option<SubjectPublicKeyInfoDer<'_>> {
        self.key.public_key()
    }

    fn algorithm(&self) -> SignatureAlgorithm {
        self.key.algorithm()
    }
}
