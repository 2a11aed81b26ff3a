//! Certificates and their keys, from PEM to something that can accept connections.

use std::sync::Arc;

use rustls::crypto::{CryptoProvider, aws_lc_rs};
use rustls::pki_types::pem::{self, PemObject};
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::NoServerSessionStorage;
use rustls::sign::CertifiedKey;
use rustls::{CipherSuite, Error, InconsistentKeys, ServerConfig};

use super::algorithms::{Algorithms, versions_of};
use super::clients::{ClientRules, Clients};
use super::hosts::Hosts;
use super::tickets::SharedTickets;

/// The first two are PEM.
pub struct Identity {
    pub chain: String,
    pub key: String,
    pub server_name: Option<String>,
}

#[derive(Clone)]
pub struct Certificate {
    pub(crate) tls: Arc<ServerConfig>,
    clients: Option<Arc<Clients>>,
}

impl Certificate {
    /// Processes with the same `ticket_secret` resume each other's sessions. The error names the
    /// cause, for a user to read.
    pub fn new(
        identities: &[Identity],
        clients: Option<ClientRules>,
        algorithms: &Algorithms,
        protocols: &[&str],
        ticket_secret: Option<&[u8]>,
    ) -> Result<Self, String> {
        let provider = Arc::new(algorithms.provider()?);
        let mut hosts = Hosts::default();
        for Identity { chain, key, server_name } in identities {
            let read = || {
                let mut pair =
                    pair(read_chain(chain)?, read_key(key)?, &provider).map_err(explain)?;
                pair.key = algorithms.restrict(pair.key, &provider)?;
                Ok::<_, String>(pair)
            };
            let whose =
                server_name.as_ref().map(|name| format!("for {name}, ")).unwrap_or_default();
            hosts.add(server_name.as_deref(), read().map_err(|cause| whose + &cause)?);
        }
        let clients = clients.map(|rules| Arc::new(Clients::new(rules, algorithms.schemes())));
        let versions = versions_of(&provider);
        let builder = ServerConfig::builder_with_provider(provider)
            .with_protocol_versions(&versions)
            .map_err(explain)?;
        let mut tls = match &clients {
            Some(clients) => builder.with_client_cert_verifier(clients.clone()),
            None => builder.with_no_client_auth(),
        }
        .with_cert_resolver(Arc::new(hosts));
        // With tickets, resuming a session costs the server no memory.
        match ticket_secret {
            // A resumed session is not checked again, so it would outlive its certificate.
            _ if clients.is_some() => tls.session_storage = Arc::new(NoServerSessionStorage {}),
            Some(secret) => tls.ticketer = Arc::new(SharedTickets::new(secret)),
            None => tls.ticketer = aws_lc_rs::Ticketer::new().map_err(explain)?,
        }
        tls.ignore_client_order = algorithms.prefers_own_order;
        tls.alpn_protocols = protocols.iter().map(|name| name.as_bytes().into()).collect();
        Ok(Self { tls: tls.into(), clients })
    }

    /// QUIC's first packets always use this suite of TLS 1.3.
    pub fn allows_quic(&self) -> bool {
        let suites = &self.tls.crypto_provider().cipher_suites;
        suites.iter().any(|suite| suite.suite() == CipherSuite::TLS13_AES_128_GCM_SHA256)
    }

    /// `None` if the client has shown no certificate.
    pub(crate) fn describe_client(&self, chain: &[CertificateDer<'_>]) -> Option<String> {
        self.clients.as_ref()?.describe(chain)
    }
}

/// rustls's own check refuses X.509 version 1, which `openssl x509 -req` makes and clients accept.
/// Any version holds its public key in the same encoding, so that is looked for instead.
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

fn read_chain(text: &str) -> Result<Vec<CertificateDer<'static>>, String> {
    match CertificateDer::pem_slice_iter(text.as_bytes()).collect::<Result<Vec<_>, _>>() {
        Err(error) => Err(format!("the certificate's PEM is damaged: {}", damage(&error))),
        Ok(chain) if chain.is_empty() => {
            Err("the certificate is not PEM: no line is -----BEGIN CERTIFICATE-----".into())
        }
        Ok(chain) => Ok(chain),
    }
}

fn read_key(text: &str) -> Result<PrivateKeyDer<'static>, String> {
    PrivateKeyDer::from_pem_slice(text.as_bytes()).map_err(|error| match error {
        pem::Error::NoItemsFound => {
            "the key is not PEM: no line is -----BEGIN PRIVATE KEY-----, or its RSA or EC form"
                .into()
        }
        error => format!("the key's PEM is damaged: {}", damage(&error)),
    })
}

/// The library's own messages can quote the line, which may be part of a key.
fn damage(error: &pem::Error) -> &'static str {
    match error {
        pem::Error::MissingSectionEnd { .. } => "its END line is missing",
        pem::Error::IllegalSectionStart { .. } => "its BEGIN line is malformed",
        _ => "what is between its BEGIN and END lines is not base64",
    }
}

fn explain(error: Error) -> String {
    match error {
        Error::InconsistentKeys(InconsistentKeys::KeyMismatch) => {
            "the key does not match the certificate, which must come first in its chain".into()
        }
        Error::General(_) => "the key is damaged, or is not one of RSA (2048 to 8192 bits), \
                              ECDSA (P-256, P-384, P-521) and Ed25519"
            .into(),
        error => error.to_string(),
    }
}
