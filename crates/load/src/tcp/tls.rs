//! TLS between a socket and a session.

use std::error::Error;
use std::io::{self, BufRead, ErrorKind, Write};
use std::path::Path;
use std::sync::Arc;

use rustls::client::Resumption;
use rustls::crypto::CryptoProvider;
use rustls::crypto::aws_lc_rs::{self, cipher_suite};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName};
use rustls::{ClientConfig, ClientConnection, RootCertStore};

use super::Session;
use crate::transport::{Flow, Reply};

pub struct TlsConnector {
    config: Arc<ClientConfig>,
    name: ServerName<'static>,
    alpn: &'static str,
}

impl TlsConnector {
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

    pub fn connect(&self) -> io::Result<Tls> {
        let connection = ClientConnection::new(self.config.clone(), self.name.clone())
            .map_err(io::Error::other)?;
        Ok(Tls { connection, alpn: self.alpn })
    }
}

pub struct Tls {
    connection: ClientConnection,
    alpn: &'static str,
}

impl Tls {
    /// Writes until there is nothing left or the socket refuses.
    pub fn send(&mut self, session: &mut impl Session, socket: &mut impl Write) -> io::Result<()> {
        loop {
            while self.connection.wants_write() {
                self.connection.write_tls(socket)?;
            }
            if self.connection.is_handshaking() {
                return Ok(());
            }
            let output @ [_, ..] = session.output()? else { return Ok(()) };
            let taken = self.connection.writer().write(output)?;
            session.sent(taken);
        }
    }

    /// Takes bytes that the caller has read, because rustls would read only 4 KiB a system call.
    pub fn receive(
        &mut self,
        mut input: &[u8],
        session: &mut impl Session,
        replies: &mut Vec<Reply>,
    ) -> io::Result<Flow> {
        while !input.is_empty() {
            let was_handshaking = self.connection.is_handshaking();
            self.connection.read_tls(&mut input)?;
            self.connection.process_new_packets().map_err(broken)?;
            if was_handshaking && !self.connection.is_handshaking() {
                self.check_protocol()?;
            }
            if self.deliver(session, replies)? == Flow::Ended {
                return Ok(Flow::Ended);
            }
        }
        Ok(Flow::Open)
    }

    /// A server that ignores ALPN speaks HTTP/1.1.
    fn check_protocol(&self) -> io::Result<()> {
        if self.connection.alpn_protocol().unwrap_or(b"http/1.1") == self.alpn.as_bytes() {
            Ok(())
        } else {
            Err(broken(format!("the server did not agree to {} by ALPN", self.alpn)))
        }
    }

    fn deliver(
        &mut self,
        session: &mut impl Session,
        replies: &mut Vec<Reply>,
    ) -> io::Result<Flow> {
        let mut reader = self.connection.reader();
        loop {
            let plaintext = match reader.fill_buf() {
                Ok([]) => return session.end_of_stream(replies).map(|()| Flow::Ended),
                Ok(plaintext) => plaintext,
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(Flow::Open),
                Err(error) => return Err(error),
            };
            let length = plaintext.len();
            if session.receive(plaintext, replies)? == Flow::Ended {
                return Ok(Flow::Ended);
            }
            reader.consume(length);
        }
    }
}

fn read_roots(path: &Path) -> Result<RootCertStore, Box<dyn Error>> {
    let mut roots = RootCertStore::empty();
    for certificate in CertificateDer::pem_file_iter(path)? {
        roots.add(certificate?)?;
    }
    if roots.is_empty() { Err("it holds no PEM certificate".into()) } else { Ok(roots) }
}

fn broken(cause: impl std::fmt::Display) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, format!("TLS failed: {cause}"))
}
