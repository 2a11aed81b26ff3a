//! Carries any byte-stream protocol over TCP, with or without TLS.

mod session;
mod tls;

use std::io;
use std::net::SocketAddr;
use std::path::Path;
use std::time::Instant;

use mio::net::TcpStream;
use mio::{Interest, Registry, Token};

use crate::endpoint::Endpoint;
use crate::transport::{Flow, Reply};
use crate::trust::Trust;
pub use session::{Outbox, Protocol, Session};
use tls::Tls;

/// The server's address, the TLS settings and the protocol, from which every thread opens its
/// connections.
pub struct Tcp<P> {
    protocol: P,
    address: SocketAddr,
    tls: Option<Trust>,
}

impl<P: Protocol> Tcp<P> {
    pub fn new(protocol: P, endpoint: &Endpoint, ca: Option<&Path>) -> io::Result<Self> {
        let tls = match (endpoint.is_secure, ca) {
            (true, Some(ca)) => Some(Trust::new(&endpoint.host, ca, P::ALPN)?),
            (true, None) => return Err(io::Error::other("https and wss need --ca")),
            (false, Some(_)) => return Err(io::Error::other("--ca needs an https or wss URL")),
            (false, None) => None,
        };
        Ok(Self { protocol, address: endpoint.address, tls })
    }

    /// Starts to connect, without blocking. The connection accepts requests at once.
    pub fn connect(
        &self,
        registry: &Registry,
        token: Token,
    ) -> io::Result<Connection<P::Session<'_>>> {
        let mut stream = TcpStream::connect(self.address)?;
        stream.set_nodelay(true)?;
        registry.register(&mut stream, token, Interest::READABLE | Interest::WRITABLE)?;
        let tls = self.tls.as_ref().map(Tls::connect).transpose()?.map(Box::new);
        Ok(Connection { stream, outbox: Outbox::default(), tls, session: self.protocol.start() })
    }
}

/// One socket with its TLS state and its session. The worker that owns it makes the reads and
/// writes, and dropping it closes the socket.
pub struct Connection<S> {
    pub stream: TcpStream,
    /// The bytes that `prepare_output` has made ready for the socket.
    pub outbox: Outbox,
    /// The TLS state. It is boxed, so that its kilobyte does not spread cleartext connections
    /// across the cache.
    tls: Option<Box<Tls>>,
    session: S,
}

impl<S: Session> Connection<S> {
    /// Queues `count` requests whose latency counts from `started`.
    pub fn enqueue(&mut self, started: Instant, count: usize) {
        self.session.enqueue(started, count);
    }

    pub fn prepare_output(&mut self) -> io::Result<()> {
        if let Some(tls) = &mut self.tls {
            return tls.send(&mut self.session, &mut self.outbox.bytes);
        }
        let output = self.session.output()?;
        self.outbox.bytes.extend_from_slice(output);
        let length = output.len();
        self.session.sent(length);
        Ok(())
    }

    /// Takes what one read gave, and appends each finished reply. An error of the kind
    /// `InvalidData` means that the server broke the protocol.
    pub fn receive(&mut self, input: &[u8], replies: &mut Vec<Reply>) -> io::Result<Flow> {
        match &mut self.tls {
            _ if input.is_empty() => self.session.end_of_stream(replies).map(|()| Flow::Ended),
            Some(tls) => tls.receive(input, &mut self.session, replies),
            None => self.session.receive(input, replies),
        }
    }

    /// Returns when each unanswered request started, oldest first.
    pub fn unanswered(&self) -> impl ExactSizeIterator<Item = Instant> {
        self.session.unanswered()
    }
}
