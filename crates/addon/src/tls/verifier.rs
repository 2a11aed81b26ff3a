//! Judges certificates as node:tls does, with the same OpenSSL. rustls's own verifier has other
//! rules: for example, it trusts every certificate in `ca`, revoked or not, to sign others.

use std::ffi::{CStr, c_int};

use handoff_core::{HandshakeSignature, PeerVerifier, TlsVersion};
use napi::bindgen_prelude::Uint8Array;
use napi_derive::napi;

use super::error::TlsError;
use super::openssl::{self, Padding, SignatureMethod, Store};

/// The authorities and revocation lists against which the other end's certificate is checked. The
/// certificates and lists are DER.
#[napi(object, object_to_js = false)]
pub struct TrustOptions {
    pub ca: Vec<Uint8Array>,
    /// Whether OpenSSL's default authorities are trusted too.
    pub uses_default_paths: Option<bool>,
    pub crl: Vec<Uint8Array>,
    pub reject_unauthorized: bool,
    pub allow_partial_trust_chain: bool,
}

/// The core's `PeerVerifier`, which checks certificate chains and handshake signatures with Node's
/// OpenSSL. It owns its [`Store`], and any thread may use it.
#[derive(Debug)]
pub struct OpenSslVerifier {
    store: Store,
    authority_names: Vec<Vec<u8>>,
    security_level: c_int,
}

impl OpenSslVerifier {
    /// `purpose` is `ssl_client` or `ssl_server`, for the end whose chains are to be verified.
    pub fn new(
        options: &TrustOptions,
        purpose: &'static CStr,
        security_level: Option<c_int>,
    ) -> Result<Self, TlsError> {
        let security_level = security_level.map_or_else(openssl::default_security_level, Ok)?;
        let mut store = Store::new(purpose)?;
        if options.uses_default_paths == Some(true) {
            store.add_default_paths()?;
        }
        let mut authority_names = Vec::new();
        for (index, certificate) in options.ca.iter().enumerate() {
            let name = store.add_authority(certificate);
            authority_names.push(name.ok_or(TlsError::UnreadableAuthority(index + 1))?);
        }
        for (index, list) in options.crl.iter().enumerate() {
            store.add_revocations(list).ok_or(TlsError::UnreadableRevocations(index + 1))?;
        }
        if options.allow_partial_trust_chain {
            store.allow_partial_chains();
        }
        Ok(Self { store, authority_names, security_level })
    }
}

impl PeerVerifier for OpenSslVerifier {
    fn authority_names(&self) -> Vec<Vec<u8>> {
        self.authority_names.clone()
    }

    fn verify_chain(&self, chain: &[&[u8]]) -> Result<(), &'static str> {
        self.store.verify(chain, self.security_level).map_err(error_name)
    }

    fn knows_scheme(&self, scheme: u16) -> bool {
        method_of(scheme, TlsVersion::Tls12).is_some()
    }

    fn verify_signature(&self, signature: &HandshakeSignature<'_>) -> bool {
        let &HandshakeSignature { certificate, version, scheme, message, bytes } = signature;
        method_of(scheme, version)
            .and_then(|method| openssl::verify_signature(certificate, &method, message, bytes))
            .is_some()
    }
}

/// Returns the method that a signature scheme stands for, by section 4.2.3 of RFC 8446, or `None`
/// if the scheme may not be used.
fn method_of(scheme: u16, version: TlsVersion) -> Option<SignatureMethod> {
    static DIGESTS: [&CStr; 3] = [c"SHA256", c"SHA384", c"SHA512"];
    static CURVES: [&CStr; 3] = [c"prime256v1", c"secp384r1", c"secp521r1"];
    let pure = |key_type| SignatureMethod { key_type, curves: &[], digest: None, padding: None };
    let rsa = |key_type, size: u16, padding| SignatureMethod {
        digest: Some(DIGESTS[usize::from(size)]),
        padding: Some(padding),
        ..pure(key_type)
    };
    Some(match scheme {
        0x0401 | 0x0501 | 0x0601 if version == TlsVersion::Tls12 => {
            rsa(c"RSA", (scheme >> 8) - 4, Padding::Pkcs1)
        }
        0x0403 | 0x0503 | 0x0603 => {
            let size = usize::from(scheme >> 8) - 4;
            // Only TLS 1.3 ties the curve to the digest.
            let curves = match version {
                TlsVersion::Tls12 => &CURVES[..],
                TlsVersion::Tls13 => &CURVES[size..=size],
            };
            SignatureMethod { curves, digest: Some(DIGESTS[size]), ..pure(c"EC") }
        }
        0x0804..=0x0806 => rsa(c"RSA", scheme - 0x0804, Padding::Pss),
        0x0807 => pure(c"ED25519"),
        0x0808 => pure(c"ED448"),
        0x0809..=0x080b => rsa(c"RSA-PSS", scheme - 0x0809, Padding::Pss),
        0x0904 => pure(c"ML-DSA-44"),
        0x0905 => pure(c"ML-DSA-65"),
        0x0906 => pure(c"ML-DSA-87"),
        _ => return None,
    })
}

/// Returns the `authorizationError` that Node gives for one of OpenSSL's `X509_V_ERR_` numbers.
fn error_name(number: c_int) -> &'static str {
    match number {
        2 => "UNABLE_TO_GET_ISSUER_CERT",
        3 => "UNABLE_TO_GET_CRL",
        4 => "UNABLE_TO_DECRYPT_CERT_SIGNATURE",
        5 => "UNABLE_TO_DECRYPT_CRL_SIGNATURE",
        6 => "UNABLE_TO_DECODE_ISSUER_PUBLIC_KEY",
        7 => "CERT_SIGNATURE_FAILURE",
        8 => "CRL_SIGNATURE_FAILURE",
        9 => "CERT_NOT_YET_VALID",
        10 => "CERT_HAS_EXPIRED",
        11 => "CRL_NOT_YET_VALID",
        12 => "CRL_HAS_EXPIRED",
        13 => "ERROR_IN_CERT_NOT_BEFORE_FIELD",
        14 => "ERROR_IN_CERT_NOT_AFTER_FIELD",
        15 => "ERROR_IN_CRL_LAST_UPDATE_FIELD",
        16 => "ERROR_IN_CRL_NEXT_UPDATE_FIELD",
        17 => "OUT_OF_MEM",
        18 => "DEPTH_ZERO_SELF_SIGNED_CERT",
        19 => "SELF_SIGNED_CERT_IN_CHAIN",
        20 => "UNABLE_TO_GET_ISSUER_CERT_LOCALLY",
        21 => "UNABLE_TO_VERIFY_LEAF_SIGNATURE",
        22 => "CERT_CHAIN_TOO_LONG",
        23 => "CERT_REVOKED",
        25 => "PATH_LENGTH_EXCEEDED",
        26 => "INVALID_PURPOSE",
        27 => "CERT_UNTRUSTED",
        28 => "CERT_REJECTED",
        79 => "INVALID_CA",
        _ => "UNSPECIFIED",
    }
}
