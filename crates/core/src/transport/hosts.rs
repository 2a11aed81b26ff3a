//! Picks a certificate by the name that the client asks for.

use std::collections::HashMap;
use std::sync::Arc;

use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;

/// A server's certificates, by server name. This replaces rustls's own resolver, which has no
/// wildcards, and no default for a client that gives no name.
#[derive(Debug, Default)]
pub(super) struct Hosts {
    first: Option<Arc<CertifiedKey>>,
    by_name: HashMap<String, Arc<CertifiedKey>>,
}

impl Hosts {
    /// Adds a certificate. The first that is added also serves every client that matches no name.
    /// In `name`, a leading `*` stands for one label.
    pub fn add(&mut self, name: Option<&str>, pair: CertifiedKey) {
        let pair = Arc::new(pair);
        self.first.get_or_insert_with(|| pair.clone());
        self.by_name.extend(name.map(|name| (fold(name), pair)));
    }
}

impl ResolvesServerCert for Hosts {
    fn resolve(&self, hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        let named = hello.server_name().map(fold).and_then(|name| {
            let wildcard = || self.by_name.get(&format!("*{}", &name[name.find('.')?..]));
            self.by_name.get(&name).or_else(wildcard)
        });
        named.or(self.first.as_ref()).cloned()
    }
}

fn fold(name: &str) -> String {
    name.trim_end_matches('.').to_ascii_lowercase()
}
