//! The TLS settings of every client in this program.

use std::error::Error;
use std::io;
use std::path::Path;
use std::sync::Arc;

use rustls::client::Resumption;
use rustls::crypto::CryptoProvider;
use rustls::crypto::aws_lc_rs::{self, cipher_suite};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName};
use rustls::{ClientConfig, RootCertStore};

/// A client's TLS settings for one server: the certificates to trust, the name to check, and the
/// one protocol to offer by ALPN.
#[derive(Clone)]
pub struct Trust {
    pub config: Arc<ClientConfig>,
    pub name: ServerName<'static>,
    pub alpn: &'static str,
}

impl Trust {
    pub fn new(host: &str, ca: &Path, alpn: &'static str) -> io::Result<Self> {
        let roots = read_roots(ca)
            .map_err(|cause| io::Error::other(format!("cannot use {}: {cause}", ca.display())))?;
        // Servers prefer different ciphers. Offering only one gives them all the same work.
        let cipher_suites = vec![
            cipher_suite::TLS13_AES_128_GCM_SHA256,
            cipher_suite::TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256,
            cipher_suite::TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256,
        ];
        let provider = Arc::new(CryptoProvider { cipher_suites, ..aws_lc_rs::default_provider() });
        let mut config = ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .map_err(io::Error::other)?
            .with_root_certificates(roots)
            .with_no_client_auth();
        config.alpn_protocols = vec![alpn.into()];
        config.resumption = Resumption::disabled();
        let name = ServerName::try_from(host.to_owned()).map_err(io::Error::other)?;
        Ok(Self { config: Arc::new(config), name, alpn })
    }
}

/// Seeds the random generator. Its first use takes tens of milliseconds, which no run should count.
pub fn seed_randomness() {
    aws_lc_rs::default_provider().secure_random.fill(&mut [0]).ok();
}

fn read_roots(path: &Path) -> Result<RootCertStore, Box<dyn Error>> {
    let mut roots = RootCertStore::empty();
    for certificate in CertificateDer::pem_file_iter(path)? {
        roots.add(certificate?)?;
    }
    if roots.is_empty() { Err("it holds no PEM certificate".into()) } else { Ok(roots) }
}

/// Fails unless the server chose the protocol that was offered. A server that ignores ALPN speaks
/// HTTP/1.1.
pub fn check_protocol(chosen: Option<&[u8]>, offered: &str) -> Result<(), String> {
    match chosen.unwrap_or(b"http/1.1") == offered.as_bytes() {
        true => Ok(()),
        false => Err(format!("the server did not agree to {offered} by ALPN")),
    }
}
