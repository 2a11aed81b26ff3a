//! Tests the generator over TLS, and makes the certificates that the other tests use.

use std::io::{BufReader, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use rustls::pki_types::PrivateKeyDer;
use rustls::version::{TLS12, TLS13};
use rustls::{ServerConfig, ServerConnection, StreamOwned, SupportedProtocolVersion};
use serde_json::json;
use tempfile::NamedTempFile;

use crate::http1::{OK, read_request};
use crate::{PACES, assert_refused, listen, load};

/// A server's TLS settings with a new self-signed certificate, and a file from which to trust it.
/// Dropping this removes the file.
pub struct Identity {
    pub config: Arc<ServerConfig>,
    ca: NamedTempFile,
}

impl Identity {
    pub fn new(host: &str, version: &'static SupportedProtocolVersion, alpn: &[&str]) -> Self {
        let made = rcgen::generate_simple_self_signed([host.to_owned()]).unwrap();
        let mut ca = NamedTempFile::new().unwrap();
        ca.write_all(made.cert.pem().as_bytes()).unwrap();
        let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
        let provider = rustls::crypto::aws_lc_rs::default_provider();
        let mut config = ServerConfig::builder_with_provider(provider.into())
            .with_protocol_versions(&[version])
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![made.cert.der().clone()], key)
            .unwrap();
        config.alpn_protocols = alpn.iter().map(|&name| name.into()).collect();
        Self { config: Arc::new(config), ca }
    }

    pub fn flag(&self) -> String {
        format!("--ca {}", self.ca.path().display())
    }
}

pub fn accept(
    config: &Arc<ServerConfig>,
    stream: TcpStream,
) -> StreamOwned<ServerConnection, TcpStream> {
    StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), stream)
}

/// Gives `response` to at most `each` requests on a connection, and then ends it in good order.
fn serve(identity: &Identity, response: &[u8], each: usize) -> (String, Arc<AtomicU64>) {
    let (config, response) = (identity.config.clone(), response.to_vec());
    listen("https", move |stream, count| {
        let mut reader = BufReader::new(accept(&config, stream));
        for _ in 0..each {
            if !read_request(&mut reader) {
                return;
            }
            count.fetch_add(1, SeqCst);
            _ = reader.get_mut().write_all(&response);
        }
        reader.get_mut().conn.send_close_notify();
        _ = reader.get_mut().flush();
    })
}

#[test]
fn counts_exactly_what_the_server_answered_in_either_version() {
    for version in [&TLS12, &TLS13] {
        let identity = Identity::new("127.0.0.1", version, &["h2", "http/1.1"]);
        for pace in PACES {
            let (url, served) = serve(&identity, OK, usize::MAX);
            let result = load(&url, &format!("{} -c 3 -t 2 -p 4 -s 0.1{pace}", identity.flag()));
            assert_eq!(result["errors"], json!({}));
            assert_eq!(result["requests"], served.load(SeqCst) - 3 * 4);
        }
    }
}

#[test]
fn carries_bodies_of_many_records_both_ways() {
    let identity = Identity::new("localhost", &TLS13, &[]);
    let body = "x".repeat(100_000);
    let response = format!("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    let (url, _) = serve(&identity, response.as_bytes(), usize::MAX);
    let flags = format!("{} -c 1 -p 64 -s 0.05 -m POST -b {body}", identity.flag());
    let url = url.replace("127.0.0.1", "localhost");
    let result = crate::run(&url, &format!("{flags} --expect-body {body}"));
    assert_eq!(result["errors"], json!({}));
    assert!(result["requests"].as_u64().unwrap() >= 64);
}

#[test]
fn takes_close_notify_as_the_end_of_a_body() {
    let identity = Identity::new("127.0.0.1", &TLS13, &[]);
    let (url, _) = serve(&identity, b"HTTP/1.1 200 OK\r\n\r\nok", 1);
    let result = load(&url, &format!("{} -c 1 -r 100 -s 0.1", identity.flag()));
    assert_eq!((&result["requests"], &result["errors"]), (&json!(10), &json!({})));
}

#[test]
fn refuses_a_server_that_is_not_the_one_asked_for() {
    let identity = Identity::new("127.0.0.1", &TLS13, &[]);
    let stranger = Identity::new("127.0.0.1", &TLS13, &[]);
    let (url, served) = serve(&identity, OK, usize::MAX);
    let trusting = format!("-c 1 {}", identity.flag());
    assert_refused(&url, &format!("-c 1 {}", stranger.flag()), "invalid peer certificate");
    assert_refused(&url.replace("127.0.0.1", "localhost"), &trusting, "not valid for name");
    assert_refused(&url, &format!("{trusting} --http2"), "did not agree to h2");
    assert_refused(&url, "--ca Cargo.toml", "holds no PEM certificate");
    assert_eq!(served.load(SeqCst), 0);
}
