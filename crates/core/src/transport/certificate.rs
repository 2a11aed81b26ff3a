//! Loads certificates and their keys from PEM, and builds a server's TLS configuration from them.

use std::sync::Arc;

use rustls::crypto::{CryptoProvider, aws_lc_rs};
use rustls::pki_types::pem::{self, PemObject};
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::NoServerSessionStorage;
use rustls::sign::CertifiedKey;
use rustls::{CipherSuite, Error, InconsistentKeys, ServerConfig};

use super::algorithms::{Algorithms, versions_of};
use super::clients::{ClientRules, ClientVerifier};
use super::error::CertificateError;
use super::hosts::Hosts;
use super::tickets::SharedTickets;

/// A certificate chain and its private key, both as PEM. A server presents them to the clients that
/// ask for `server_name`.
pub struct Identity {
    pub chain: String,
    pub key: String,
    pub server_name: Option<String>,
}

impl Identity {
    pub(super) fn load(
        &self,
        algorithms: &Algorithms,
        provider: &CryptoProvider,
    ) -> Result<CertifiedKey, CertificateError> {
        let mut pair = pair(read_chain(&self.chain)?, read_key(&self.key)?, provider)?;
        pair.key = algorithms.restrict(pair.key, provider)?;
        Ok(pair)
    }
}

/// A server's whole TLS configuration: its identities, its algorithms, and its rules for clients'
/// certificates. Clones share the configuration, and may be used on any thread.
#[derive(Clone)]
pub struct Certificate {
    pub(crate) tls: Arc<ServerConfig>,
    clients: Option<Arc<ClientVerifier>>,
}

impl Certificate {
    /// Builds the configuration. Processes with the same `ticket_secret` resume each other's
    /// sessions.
    pub fn new(
        identities: &[Identity],
        clients: Option<ClientRules>,
        algorithms: &Algorithms,
        protocols: &[&str],
        ticket_secret: Option<&[u8]>,
    ) -> Result<Self, CertificateError> {
        let provider = Arc::new(algorithms.provider()?);
        let mut hosts = Hosts::default();
        for identity @ Identity { server_name, .. } in identities {
            let named = |cause| match server_name.clone() {
                None => cause,
                Some(server_name) => {
                    CertificateError::ForServerName { server_name, cause: Box::new(cause) }
                }
            };
            hosts.add(server_name.as_deref(), identity.load(algorithms, &provider).map_err(named)?);
        }
        let clients =
            clients.map(|rules| Arc::new(ClientVerifier::new(rules, algorithms.schemes())));
        let versions = versions_of(&provider);
        let builder =
            ServerConfig::builder_with_provider(provider).with_protocol_versions(&versions)?;
        let mut tls = match &clients {
            Some(clients) => builder.with_client_cert_verifier(clients.clone()),
            None => builder.with_no_client_auth(),
        }
        .with_cert_resolver(Arc::new(hosts));
        // With tickets, resuming a session costs the server no memory.
        match ticket_secret {
            // Sessions with client certificates are never resumed. A resumed session is not checked
            // again, so it would outlive its certificate.
            _ if clients.is_some() => tls.session_storage = Arc::new(NoServerSessionStorage {}),
            Some(secret) => tls.ticketer = Arc::new(SharedTickets::new(secret)),
            None => tls.ticketer = aws_lc_rs::Ticketer::new()?,
        }
        tls.ignore_client_order = algorithms.prefers_own_order;
        tls.alpn_protocols = protocols.iter().map(|name| name.as_bytes().into()).collect();
        Ok(Self { tls: tls.into(), clients })
    }

    /// Returns whether the suite that QUIC's first packets always use is allowed.
    pub fn allows_quic(&self) -> bool {
        let suites = &self.tls.crypto_provider().cipher_suites;
        suites.iter().any(|suite| suite.suite() == CipherSuite::TLS13_AES_128_GCM_SHA256)
    }

    /// Returns the text that tells JS of a client's certificate, or `None` if the client has shown
    /// no certificate.
    pub(crate) fn describe_client(&self, chain: &[CertificateDer<'_>]) -> Option<String> {
        self.clients.as_ref()?.describe(chain)
    }
}

/// Pairs a chain with its key, and checks that they match.
///
/// rustls's own check refuses X.509 version 1, which `openssl x509 -req` makes and clients accept.
/// Every version holds its public key in the same encoding, so this searches the certificate for
/// those bytes instead.
fn pair(
    chain: Vec<CertificateDer<'static>>,
    key: PrivateKeyDer<'static>,
    provider: &CryptoProvider,
) -> Result<CertifiedKey, Error> {
    let pair = CertifiedKey::new(chain, provider.key_provider.load_private_key(key)?);
    let leaf = pair.end_entity_cert()?;
    if pair.key.public_key().is_some_and(|public| memchr::memmem::find(leaf, &public).is_none()) {
        return Err(InconsistentKeys::KeyMismatch.into());
    }
    Ok(pair)
}

fn read_chain(text: &str) -> Result<Vec<CertificateDer<'static>>, CertificateError> {
    let chain: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(text.as_bytes()).collect();
    let chain = chain.map_err(CertificateError::DamagedChain)?;
    if chain.is_empty() { Err(CertificateError::ChainIsNotPem) } else { Ok(chain) }
}

fn read_key(text: &str) -> Result<PrivateKeyDer<'static>, CertificateError> {
    PrivateKeyDer::from_pem_slice(text.as_bytes()).map_err(|error| match error {
        pem::Error::NoItemsFound => CertificateError::KeyIsNotPem,
        error => CertificateError::DamagedKey(error),
    })
}
