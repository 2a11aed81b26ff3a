//! The TLS configuration with which the core connects to upstreams.

use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::sign::SingleCertAndKey;
use rustls::{ClientConfig, DigitallySignedStruct, Error, SignatureScheme};

use super::algorithms::{Algorithms, versions_of};
use super::certificate::Identity;
use super::error::CertificateError;
use super::verifier::{ChainVerifier, PeerVerifier, TlsVersion, refusal};

/// A client's TLS configuration: the authorities that it trusts, and its own certificate.
/// Connections that share a configuration can resume each other's sessions.
///
/// The handshake checks a server's chain and **not its name**. The user of the connection must
/// check the name.
#[derive(Clone)]
pub struct ClientTls(pub(super) Arc<ClientConfig>);

impl ClientTls {
    /// Builds the configuration. Unless `checks_chain` is set, a server need only hold the key of
    /// the certificate that it shows.
    pub fn new(
        verifier: Box<dyn PeerVerifier>,
        checks_chain: bool,
        identity: Option<&Identity>,
        algorithms: &Algorithms,
    ) -> Result<Self, CertificateError> {
        let provider = Arc::new(algorithms.provider()?);
        let own = identity.map(|it| it.load(algorithms, &provider)).transpose()?;
        let servers = ServerVerifier {
            verifier: ChainVerifier::new(verifier, algorithms.schemes()),
            checks_chain,
        };
        let versions = versions_of(&provider);
        let builder = ClientConfig::builder_with_provider(provider)
            .with_protocol_versions(&versions)?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(servers));
        Ok(Self(Arc::new(match own {
            Some(own) => builder.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(own))),
            None => builder.with_no_client_auth(),
        })))
    }
}

#[derive(Debug)]
struct ServerVerifier {
    verifier: ChainVerifier,
    checks_chain: bool,
}

impl ServerCertVerifier for ServerVerifier {
    fn verify_server_cert(
        &self,
        own: &CertificateDer<'_>,
        others: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _ocsp: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if self.checks_chain {
            self.verifier.verify(own, others).map_err(refusal)?;
        }
        Ok(ServerCertVerified::assertion())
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
