//! The TLS settings that JS passes to the addon.

mod error;
mod openssl;
pub mod session;
mod verifier;

use handoff_core::{Algorithms, Certificate, ClientRules, Identity};
use napi::bindgen_prelude::{Buffer, Uint8Array};
use napi_derive::napi;

pub use error::TlsError;
use error::to_js;
pub use verifier::ClientOptions;
use verifier::OpenSslVerifier;

#[napi(object, object_to_js = false)]
pub struct TlsOptions {
    pub identities: Vec<IdentityOptions>,
    pub clients: Option<ClientOptions>,
    pub algorithms: AlgorithmOptions,
    /// OpenSSL's, if the cipher list sets one.
    pub security_level: Option<i32>,
    pub ticket_secret: Option<Uint8Array>,
}

#[napi(object, object_to_js = false)]
pub struct IdentityOptions {
    pub cert: String,
    pub key: String,
    pub server_name: Option<String>,
}

/// `Algorithms` describes each field.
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
    /// `protocols` are offered by ALPN, the favourite first.
    pub fn into_certificate(self, protocols: &[&str]) -> Result<Certificate, TlsError> {
        let identity =
            |IdentityOptions { cert, key, server_name }| Identity { chain: cert, key, server_name };
        let identities: Vec<_> = self.identities.into_iter().map(identity).collect();
        let rules = |options: ClientOptions| {
            let verifier = Box::new(OpenSslVerifier::new(&options, self.security_level)?);
            Ok::<_, TlsError>(ClientRules { verifier, is_required: options.reject_unauthorized })
        };
        let clients = self.clients.map(rules).transpose()?;
        let (algorithms, secret) = (self.algorithms.into(), self.ticket_secret.as_deref());
        Ok(Certificate::new(&identities, clients, &algorithms, protocols, secret)?)
    }
}

/// Throws if the core could make no handshake with these.
#[napi(catch_unwind)]
pub fn check_tls_algorithms(algorithms: AlgorithmOptions) -> napi::Result<()> {
    Algorithms::from(algorithms).check().map_err(to_js)
}

/// What a PKCS#12 file holds, as DER.
#[napi(object, object_from_js = false)]
pub struct PfxContents {
    /// The key's own certificate is first.
    pub chain: Vec<Buffer>,
    /// PKCS#8.
    pub key: Buffer,
}

/// Node's JS can use a PKCS#12 file, but cannot take the key out of it.
#[napi(catch_unwind)]
pub fn open_pfx(bytes: &[u8], passphrase: String) -> napi::Result<PfxContents> {
    let (chain, key) = openssl::open_pfx(bytes, &passphrase).map_err(to_js)?;
    Ok(PfxContents { chain: chain.into_iter().map(Buffer::from).collect(), key: key.into() })
}
