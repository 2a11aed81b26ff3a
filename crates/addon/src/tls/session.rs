//! One TLS connection that JS drives itself, for the node:https face. It runs on JS's thread, so
//! that what an app writes is encrypted and given to the kernel before `write` returns.

use std::io::IoSlice;

use handoff_core::{Certificate, Tls};
use handoff_engine::Input;
use napi::bindgen_prelude::{BufferSlice, Either, External, Uint8ArraySlice};
use napi::{Env, JsString, Result};
use napi_derive::napi;

use super::TlsOptions;
use super::error::to_js;

/// Up to this size, plaintext goes to JS as Latin-1 text and records are copied, which costs least.
const MAX_SMALL_BYTES: usize = 16 * 1024;

/// Reads certificates and keys, for any number of sessions. An error's `code` is `TLS`.
#[napi(catch_unwind)]
pub fn load_certificate(tls: TlsOptions) -> Result<External<Certificate>, String> {
    Ok(External::new(tls.into_certificate(&["http/1.1"])?))
}

/// The parameters that a TLS handshake has agreed on.
#[napi(object, object_from_js = false)]
pub struct SessionFacts {
    pub alpn: &'static str,
    pub is_resumed: bool,
    pub version: String,
    pub cipher: String,
    pub server_name: String,
}

/// The server's side of one TLS connection. It does no I/O: JS passes records in, and writes the
/// records that come out. JS owns it, and it is freed when it is garbage collected.
#[napi]
pub struct TlsSession(Tls);

#[napi]
impl TlsSession {
    #[napi(constructor, catch_unwind)]
    pub fn new(certificate: &External<Certificate>) -> Result<Self> {
        Tls::accept(certificate).map(Self).map_err(to_js)
    }

    /// Takes the client's records, and returns their plaintext.
    #[napi(catch_unwind)]
    pub fn decrypt<'env>(
        &mut self,
        env: &'env Env,
        records: &[u8],
    ) -> Result<Either<JsString<'env>, BufferSlice<'env>>> {
        let mut plaintext = Input::default();
        self.0.decrypt(records, &mut plaintext);
        match plaintext.len() {
            ..=MAX_SMALL_BYTES => env.create_string_latin1(&*plaintext).map(Either::A),
            _ => BufferSlice::copy_from(env, &*plaintext).map(Either::B),
        }
    }

    /// Returns whether `decrypt` has left records to send, or has met the client's close or an
    /// error.
    #[napi(catch_unwind)]
    pub fn needs_attention(&self) -> bool {
        self.0.has_records() || self.0.has_ended()
    }

    /// Encrypts `parts`, and returns all the records that are due, which end with those of `parts`.
    #[napi(catch_unwind)]
    pub fn encrypt<'env>(
        &mut self,
        env: &'env Env,
        parts: Vec<Uint8ArraySlice>,
    ) -> Result<BufferSlice<'env>> {
        let parts: Vec<_> = parts.iter().map(|part| IoSlice::new(part)).collect();
        let records = self.0.seal(&parts).map_err(to_js)?;
        match records.len() {
            ..=MAX_SMALL_BYTES => BufferSlice::copy_from(env, records),
            _ => BufferSlice::from_data(env, records),
        }
    }

    /// Has the next `encrypt` end with close_notify.
    #[napi(catch_unwind)]
    pub fn close(&mut self) {
        self.0.close_after_output();
    }

    /// Returns whether the client has sent close_notify, or the session has failed.
    #[napi(catch_unwind)]
    pub fn has_ended(&self) -> bool {
        self.0.has_ended()
    }

    #[napi(catch_unwind)]
    pub fn failure(&self) -> Option<String> {
        self.0.failure()
    }

    /// Returns what the handshake agreed on, or `None` until the handshake has ended.
    #[napi(catch_unwind)]
    pub fn facts(&self) -> Option<SessionFacts> {
        let (agreed, [version, cipher, server_name]) = (self.0.negotiated()?, self.0.describe());
        Some(SessionFacts {
            alpn: agreed.alpn,
            is_resumed: agreed.is_resumed,
            version,
            cipher,
            server_name,
        })
    }

    /// Derives keying material from the session, as in RFC 5705.
    #[napi(catch_unwind)]
    pub fn export_keying_material<'env>(
        &self,
        env: &'env Env,
        length: u32,
        label: String,
        context: Option<&[u8]>,
    ) -> Result<BufferSlice<'env>> {
        let material = self.0.export_keying_material(length as usize, label.as_bytes(), context);
        BufferSlice::copy_from(env, material.map_err(to_js)?)
    }
}
