//! Carries any byte-stream protocol over TCP, with or without TLS.

mod session;
mod tls;

use std::io::{self, ErrorKind, Read, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::time::Instant;

use mio::event::Event;
use mio::net::TcpStream;
use mio::{Interest, Registry, Token};

use crate::endpoint::Endpoint;
use crate::transport::{Connection, Flow, Reply, Transport};
use crate::trust::Trust;
pub use session::{Outbox, Protocol, Session};
use tls::Tls;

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
}

impl<P: Protocol> Transport for Tcp<P> {
    type Connection<'a>
        = TcpConnection<P::Session<'a>>
    where
        P: 'a;

    fn connect(&self, registry: &Registry, token: Token) -> io::Result<Self::Connection<'_>> {
        let mut stream = TcpStream::connect(self.address)?;
        stream.set_nodelay(true)?;
        registry.register(&mut stream, token, Interest::READABLE | Interest::WRITABLE)?;
        let tls = self.tls.as_ref().map(Tls::connect).transpose()?.map(Box::new);
        Ok(TcpConnection { stream, tls, session: self.protocol.start() })
    }
}

pub struct TcpConnection<S> {
    stream: TcpStream,
    /// Boxed, so that its kilobyte does not spread cleartext connections across the cache.
    tls: Option<Box<Tls>>,
    session: S,
}

impl<S: Session> Connection for TcpConnection<S> {
    fn enqueue(&mut self, started: Instant, count: usize) {
        self.session.enqueue(started, count);
    }

    fn flush(&mut self) -> io::Result<()> {
        let outcome = match &mut self.tls {
            Some(tls) => tls.send(&mut self.session, &mut self.stream),
            None => send_cleartext(&mut self.session, &mut self.stream),
        };
        outcome.or_else(|error| if must_wait(&error) { Ok(()) } else { Err(error) })
    }

    fn receive(
        &mut self,
        event: &Event,
        scratch: &mut [u8],
        replies: &mut Vec<Reply>,
    ) -> io::Result<Flow> {
        let closing = event.is_read_closed() || event.is_error();
        if !event.is_readable() && !closing {
            return Ok(Flow::Open);
        }
        loop {
            let length = match self.stream.read(scratch) {
                Ok(0) => return self.session.end_of_stream(replies).map(|()| Flow::Ended),
                Ok(length) => length,
                Err(error) if must_wait(&error) => return Ok(Flow::Open),
                Err(error) => return Err(error),
            };
            let flow = match &mut self.tls {
                Some(tls) => tls.receive(&scratch[..length], &mut self.session, replies)?,
                None => self.session.receive(&scratch[..length], replies)?,
            };
            // A short read emptied the socket, so another would only return EAGAIN. A close that
            // came with the data raises no second event, and has to be read now.
            if flow == Flow::Ended || (length < scratch.len() && !closing) {
                return Ok(flow);
            }
        }
    }

    fn unanswered(&self) -> impl ExactSizeIterator<Item = Instant> {
        self.session.unanswered()
    }
}

fn send_cleartext(session: &mut impl Session, stream: &mut TcpStream) -> io::Result<()> {
    while let output @ [_, ..] = session.output()? {
        let written = stream.write(output)?;
        session.sent(written);
    }
    Ok(())
}

/// While a socket is still connecting, Linux says `WouldBlock` and macOS says `NotConnected`.
fn must_wait(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::NotConnected)
}
