//! TLS between a socket and a session.

use std::io::{self, BufRead, ErrorKind, Write};

use rustls::ClientConnection;

use super::Session;
use crate::transport::{Flow, Reply};
use crate::trust::{Trust, check_protocol};

/// The client's side of one TLS connection. It does no I/O, and fails if the server does not agree
/// to the protocol by ALPN.
pub struct Tls {
    connection: ClientConnection,
    alpn: &'static str,
}

impl Tls {
    pub fn connect(trust: &Trust) -> io::Result<Self> {
        let connection = ClientConnection::new(trust.config.clone(), trust.name.clone())
            .map_err(io::Error::other)?;
        Ok(Self { connection, alpn: trust.alpn })
    }

    /// Encrypts all that the session has to send.
    pub fn send(&mut self, session: &mut impl Session, records: &mut Vec<u8>) -> io::Result<()> {
        loop {
            while self.connection.wants_write() {
                self.connection.write_tls(records)?;
            }
            if self.connection.is_handshaking() {
                return Ok(());
            }
            let output @ [_, ..] = session.output()? else { return Ok(()) };
            let taken = self.connection.writer().write(output)?;
            session.sent(taken);
        }
    }

    /// Decrypts `input` for the session. The caller reads the socket, because rustls would read
    /// only 4 KiB a system call.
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
                check_protocol(self.connection.alpn_protocol(), self.alpn).map_err(broken)?;
            }
            if self.deliver(session, replies)? == Flow::Ended {
                return Ok(Flow::Ended);
            }
        }
        Ok(Flow::Open)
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

fn broken(cause: impl std::fmt::Display) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, format!("TLS failed: {cause}"))
}
