//! Runs rustls between a socket's buffers, which hold records, and a pair of plaintext buffers.

use std::io::{BufRead, IoSlice, Write};

use handoff_engine::{Input, Output, Socket};
use rustls::pki_types::{CertificateDer, ServerName};
use rustls::{ClientConnection, Connection, HandshakeKind, ServerConnection};

use super::error::TransportError;
use super::{Certificate, ClientTls};

/// The most plaintext that one record holds.
const RECORD_BYTES: usize = 16 * 1024;
const PROTOCOLS: [&str; 3] = ["h2", "http/1.1", "http/1.0"];

/// The outcome of a finished TLS handshake.
pub struct Negotiated {
    /// The protocol that ALPN chose, or an empty string if it chose none.
    pub alpn: &'static str,
    pub is_resumed: bool,
}

/// One end of a TLS connection, for a server or a client. It does no I/O of its own, so dropping it
/// sends nothing. Its owner is a `Transport`, or the JS thread for the node:http face.
pub struct Tls {
    session: Connection,
    /// Whether the other end has sent close_notify.
    remote_has_closed: bool,
    closes_after_output: bool,
    error: Option<rustls::Error>,
}

impl Tls {
    /// Starts the server's end.
    pub fn accept(certificate: &Certificate) -> Result<Self, TransportError> {
        Ok(Self::new(ServerConnection::new(certificate.tls.clone())?.into()))
    }

    /// Starts the client's end. `protocols` are offered by ALPN.
    pub fn connect(
        settings: &ClientTls,
        server_name: String,
        protocols: Vec<String>,
    ) -> Result<Self, TransportError> {
        let name = ServerName::try_from(server_name).map_err(std::io::Error::other)?;
        let protocols = protocols.into_iter().map(String::into_bytes).collect();
        Ok(Self::new(ClientConnection::new_with_alpn(settings.0.clone(), name, protocols)?.into()))
    }

    fn new(mut session: Connection) -> Self {
        session.set_buffer_limit(None);
        Self { session, remote_has_closed: false, closes_after_output: false, error: None }
    }

    pub fn negotiated(&self) -> Option<Negotiated> {
        let is_chosen = |name: &&str| Some(name.as_bytes()) == self.session.alpn_protocol();
        (!self.session.is_handshaking()).then(|| Negotiated {
            alpn: PROTOCOLS.into_iter().find(is_chosen).unwrap_or(""),
            is_resumed: self.session.handshake_kind() == Some(HandshakeKind::Resumed),
        })
    }

    /// Returns the standard names of the version and the cipher suite, and the server name that the
    /// client asked for.
    pub fn describe(&self) -> [String; 3] {
        let version = self.session.protocol_version().and_then(|it| it.as_str()).unwrap_or("");
        let suite = self.session.negotiated_cipher_suite().and_then(|it| it.suite().as_str());
        let suite = suite.unwrap_or("").replace("TLS13", "TLS");
        let server_name = match &self.session {
            Connection::Server(session) => session.server_name(),
            Connection::Client(_) => None,
        };
        [version.replace('_', "."), suite, server_name.unwrap_or("").into()]
    }

    /// Derives keying material from the session, as RFC 5705 defines.
    pub fn export_keying_material(
        &self,
        length: usize,
        label: &[u8],
        context: Option<&[u8]>,
    ) -> Result<Vec<u8>, TransportError> {
        Ok(self.session.export_keying_material(vec![0; length], label, context)?)
    }

    pub fn peer_chain(&self) -> &[CertificateDer<'static>] {
        self.session.peer_certificates().unwrap_or_default()
    }

    pub fn has_ended(&self) -> bool {
        self.remote_has_closed || self.error.is_some()
    }

    pub fn failure(&self) -> Option<String> {
        self.error.as_ref().map(ToString::to_string)
    }

    pub(super) fn error(&self) -> Option<TransportError> {
        self.error.clone().map(Into::into)
    }

    /// Returns whether the session has records of its own to send, as in a handshake.
    pub fn has_records(&self) -> bool {
        self.session.wants_write()
    }

    pub fn close_after_output(&mut self) {
        self.closes_after_output = true;
    }

    /// Decrypts `records`, and appends the result to `plaintext`. An error is kept for `encrypt`,
    /// which sends the alert and returns the error.
    pub fn decrypt(&mut self, records: &[u8], plaintext: &mut Input) {
        let mut rest = records;
        while !rest.is_empty() && !self.has_ended() {
            let outcome = match self.session.read_tls(&mut rest) {
                Ok(_) => self.session.process_new_packets(),
                Err(error) => Err(rustls::Error::General(error.to_string())),
            };
            match outcome {
                Ok(state) => self.remote_has_closed = state.peer_has_closed(),
                Err(error) => self.error = Some(error),
            }
            let mut reader = self.session.reader();
            while let Ok(bytes @ [_, ..]) = reader.fill_buf() {
                let length = bytes.len();
                plaintext.reserve(length + rest.len()).extend_from_slice(bytes);
                reader.consume(length);
            }
        }
    }

    /// Encrypts plaintext into the socket's output, until that output could hold `limit` bytes.
    pub fn encrypt(
        &mut self,
        plaintext: &mut Output,
        mut socket: &Socket,
        limit: usize,
    ) -> Result<(), TransportError> {
        let (mut room, mut due) = (limit.saturating_sub(socket.output().len()), Vec::new());
        while room > 0 && !plaintext.is_empty() && self.error.is_none() {
            let slice = plaintext.slices().next().unwrap_or_default();
            let length = slice.len().min(room.next_multiple_of(RECORD_BYTES));
            self.session.writer().write_all(&slice[..length])?;
            plaintext.advance(length, |callback| due.push(callback));
            room = room.saturating_sub(length);
        }
        if self.closes_after_output && plaintext.is_empty() {
            self.session.send_close_notify();
        }
        self.move_records(&mut socket);
        due.into_iter().for_each(|callback| socket.output().when_removed(callback));
        self.error.as_ref().map_or(Ok(()), |error| Err(error.clone().into()))
    }

    /// Encrypts `parts`, and returns their records after any others that were waiting to be sent.
    pub fn seal(&mut self, parts: &[IoSlice<'_>]) -> Result<Vec<u8>, TransportError> {
        let length = self.session.writer().write_vectored(parts)?;
        if self.closes_after_output {
            self.session.send_close_notify();
        }
        let mut records = Vec::with_capacity(length + length / 256 + 64);
        self.move_records(&mut records);
        Ok(records)
    }

    fn move_records(&mut self, records: &mut dyn Write) {
        // The writer is a socket or a vector, and both take all that they are given.
        while self.session.wants_write() && self.session.write_tls(records).is_ok() {}
    }
}
