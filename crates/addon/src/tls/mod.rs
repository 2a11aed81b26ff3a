//! The TLS settings that JS passes to the addon.

mod error;
mod openssl;
pub mod session;
mod verifier;

use handoff_core::{Algorithms, Certificate, ClientRules, ClientTls, Identity};
use napi::bindgen_prelude::{Buffer, External, Uint8Array};
use napi_derive::napi;

pub use error::TlsError;
use error::to_js;
use verifier::OpenSslVerifier;
pub use verifier::TrustOptions;

/// A server's TLS settings: its certificates, its algorithms and, in `clients`, the rules for
/// checking clients' certificates.
#[napi(object, object_to_js = false)]
pub struct TlsOptions {
    pub identities: Vec<IdentityOptions>,
    pub clients: Option<TrustOptions>,
    pub algorithms: AlgorithmOptions,
    /// OpenSSL's security level, if the cipher list sets one.
    pub security_level: Option<i32>,
    pub ticket_secret: Option<Uint8Array>,
}

/// A certificate chain and its private key, each as PEM, with the server name that selects them, if
/// any.
#[napi(object, object_to_js = false)]
pub struct IdentityOptions {
    pub cert: String,
    pub key: String,
    pub server_name: Option<String>,
}

impl From<IdentityOptions> for Identity {
    fn from(IdentityOptions { cert, key, server_name }: IdentityOptions) -> Self {
        Self { chain: cert, key, server_name }
    }
}

/// The TLS settings of outbound calls: which servers to trust, and any client certificate to
/// present.
#[napi(object, object_to_js = false)]
pub struct ClientTlsOptions {
    pub trust: TrustOptions,
    pub identity: Option<IdentityOptions>,
    pub algorithms: AlgorithmOptions,
    pub security_level: Option<i32>,
}

/// Returns the TLS configuration for outbound connections. An error's `code` is `TLS`.
#[napi(catch_unwind)]
pub fn load_client_tls(options: ClientTlsOptions) -> napi::Result<External<ClientTls>, String> {
    let ClientTlsOptions { trust, identity, algorithms, security_level } = options;
    let verifier = Box::new(OpenSslVerifier::new(&trust, c"ssl_server", security_level)?);
    let (identity, algorithms) = (identity.map(Identity::from), algorithms.into());
    let tls = ClientTls::new(verifier, trust.reject_unauthorized, identity.as_ref(), &algorithms);
    Ok(External::new(tls.map_err(TlsError::from)?))
}

/// The algorithms that a handshake may use, by their numbers in TLS. The core's `Algorithms`
/// describes each field.
#[napi(object, object_to_js = false)]
pub struct AlgorithmOptions {
    pub cipher_suites: Vec<u16>,
    pub prefers_own_order: bool,
    pub groups: Vec<u16>,
    pub signature_schemes: Vec<u16>,
}

impl From<AlgorithmOptions> for Algorithms {
    fn from(options: AlgorithmOptions) -> Self {
        let AlgorithmOptions { cipher_suites, prefers_own_order, groups, signature_schemes } =
            options;
        Self { cipher_suites, prefers_own_order, groups, signature_schemes }
    }
}

impl TlsOptions {
    /// Builds the core's TLS configuration. `protocols` are offered by ALPN, the favourite first.
    pub fn into_certificate(self, protocols: &[&str]) -> Result<Certificate, TlsError> {
        let identities: Vec<_> = self.identities.into_iter().map(Identity::from).collect();
        let rules = |options: TrustOptions| {
            let verifier =
                Box::new(OpenSslVerifier::new(&options, c"ssl_client", self.security_level)?);
            Ok::<_, TlsError>(ClientRules { verifier, is_required: options.reject_unauthorized })
        };
        let clients = self.clients.map(rules).transpose()?;
        let (algorithms, secret) = (self.algorithms.into(), self.ticket_secret.as_deref());
        Ok(Certificate::new(&identities, clients, &algorithms, protocols, secret)?)
    }
}

/// Throws if the core could make no handshake with these algorithms.
#[napi(catch_unwind)]
pub fn check_tls_algorithms(algorithms: AlgorithmOptions) -> napi::Result<()> {
    Algorithms::from(algorithms).check().map_err(to_js)
}

/// The certificates and the private key of a PKCS#12 file, as DER.
#[napi(object, object_from_js = false)]
pub struct PfxContents {
    /// The certificates, of which the key's own is first.
    pub chain: Vec<Buffer>,
    /// The private key, as PKCS#8.
    pub key: Buffer,
}

/// Extracts the contents of a PKCS#12 file. Node's JS can use such a file, but cannot take the key
/// out of it.
#[napi(catch_unwind)]
pub fn open_pfx(bytes: &[u8], passphrase: String) -> napi::Result<PfxContents> {
    let (chain, key) = openssl::open_pfx(bytes, &passphrase).map_err(to_js)?;
    Ok(PfxContents { chain: chain.into_iter().map(Buffer::from).collect(), key: key.into() })
}
