//! The TLS settings that JS passes to the addon.

use handoff_core::{Certificate, ClientRules, Identity};
use napi::bindgen_prelude::Uint8Array;
use napi_derive::napi;

#[napi(object, object_to_js = false)]
pub struct TlsOptions {
    pub identities: Vec<IdentityOptions>,
    pub clients: Option<ClientOptions>,
    pub ticket_secret: Option<Uint8Array>,
}

#[napi(object, object_to_js = false)]
pub struct IdentityOptions {
    pub cert: String,
    pub key: String,
    pub server_name: Option<String>,
}

#[napi(object, object_to_js = false)]
pub struct ClientOptions {
    pub ca: String,
    pub crl: String,
    pub reject_unauthorized: bool,
}

impl TlsOptions {
    /// `protocols` are offered by ALPN, the favourite first.
    pub fn into_certificate(self, protocols: &[&str]) -> Result<Certificate, String> {
        let identity =
            |IdentityOptions { cert, key, server_name }| Identity { chain: cert, key, server_name };
        let identities: Vec<_> = self.identities.into_iter().map(identity).collect();
        let clients = self.clients.map(|it| ClientRules {
            authorities: it.ca,
            revocations: it.crl,
            is_required: it.reject_unauthorized,
        });
        Certificate::new(&identities, clients.as_ref(), protocols, self.ticket_secret.as_deref())
    }
}
