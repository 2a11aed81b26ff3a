//! What a host calls, on the engine's thread and between its tasks.

use std::io;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use handoff_engine::{Handle, Listener, Socket, SystemSocket};
use handoff_route::NativeRoute;
use handoff_wire::{Header, Id, Kind, Message};

use crate::accept::Acceptor;
use crate::config::{Config, Timeouts};
use crate::connection::{Connection, Connections, Phase};
use crate::exchange::Exchanges;
use crate::leases::Leases;
use crate::log::LogQueue;
use crate::outbox::Outbox;
use crate::request::{Dispatcher, Routes};
use crate::stop::{close_all_after, end_endless_after};
use crate::trace::{self, Sampled};
use crate::transport::Certificate;

#[derive(Clone)]
pub struct Server {
    connections: Rc<Connections>,
    dispatcher: Rc<Dispatcher>,
    acceptor: Rc<Acceptor>,
    leases: Rc<Leases>,
    /// Until the server starts.
    #[cfg(feature = "http3")]
    endpoint: Rc<std::cell::Cell<Option<crate::accept::quic::Endpoint>>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Stats {
    pub open_connections: usize,
    pub open_websockets: usize,
    pub requests_in_flight: usize,
    pub total_connections: u64,
    pub total_requests: u64,
}

pub struct SocketFacts {
    pub local: SocketAddr,
    /// As much of Linux's `struct tcp_info` as the kernel has, and so nothing on other systems.
    pub tcp_info: Vec<u8>,
}

impl Server {
    /// It has no listener, and no timeouts.
    pub fn new(engine: &Handle, config: Config, outbox: Outbox, log: LogQueue) -> Self {
        // Starts the clock, before anything can arrive.
        trace::now();
        let exchanges = Exchanges::new(engine, outbox.clone());
        let dispatcher = Rc::new(Dispatcher::new(exchanges, config.trace));
        let leases = Rc::new(Leases::new(engine, outbox.clone(), config.trace));
        let connections = Rc::new(Connections::new(engine, config, outbox, log));
        Self {
            acceptor: Acceptor::new(connections.clone(), dispatcher.clone()).into(),
            connections,
            dispatcher,
            leases,
            #[cfg(feature = "http3")]
            endpoint: Rc::default(),
        }
    }

    pub fn engine(&self) -> &Handle {
        &self.connections.engine
    }

    pub fn leases(&self) -> &Rc<Leases> {
        &self.leases
    }

    /// They also apply to the connections that are open.
    pub fn set_timeouts(&self, timeouts: Timeouts) {
        self.connections.set_timeouts(timeouts);
    }

    /// For connections that come from now on.
    pub fn use_certificate(&self, certificate: Certificate) {
        self.acceptor.certificate.replace(Some(certificate));
    }

    /// Takes a TCP or Unix socket that listens. Its clients wait in the kernel's queue until `start`.
    pub fn listen(&self, socket: SystemSocket) -> io::Result<()> {
        Listener::new(self.engine(), socket).map(|listener| self.acceptor.set_listener(listener))
    }

    /// Call between `use_certificate` and `start`. The socket stays open as long as the engine.
    #[cfg(feature = "http3")]
    pub fn listen_for_quic(&self, socket: std::net::UdpSocket) -> io::Result<()> {
        self.endpoint.set(Some(crate::accept::quic::Endpoint::new(&self.acceptor, socket)?));
        Ok(())
    }

    /// JS gets `Rerouted` with `mark`, after the last request that went by the old routes.
    pub fn set_routes(&self, routes: Routes, mark: u32) {
        self.dispatcher.routes.replace(routes);
        (self.connections.outbox)(Header::new(Kind::Rerouted, Id::default(), mark).into());
    }

    /// Starts accepting. `native_route` is from another addon.
    pub fn start(&self, native_route: Option<NativeRoute>) {
        self.dispatcher.native_route.set(native_route);
        self.engine().spawn(self.acceptor.clone().run());
        #[cfg(feature = "http3")]
        if let Some(endpoint) = self.endpoint.take() {
            self.engine().spawn(endpoint.run());
        }
    }

    /// Serves a connection that was accepted elsewhere.
    pub fn adopt(&self, socket: SystemSocket) -> io::Result<()> {
        Socket::adopt(self.engine(), socket).map(|socket| self.acceptor.start(socket))
    }

    /// Takes a message from JS. False if its kind is unknown, so that the pipe cannot be trusted.
    pub fn receive(&self, message: Message<'_>) -> bool {
        let Header { kind, id, value, .. } = message.header;
        match Kind::from_code(kind) {
            None => return false,
            Some(Kind::Read) => self.leases.read(id),
            Some(Kind::StallTimeout) => {
                let limit = Duration::from_millis(value.into());
                self.connections.get(id).inspect(|it| it.set_stall_timeout(limit));
            }
            Some(kind) => self.dispatcher.exchanges.receive(kind, message),
        }
        true
    }

    /// Frees the port, and sends `Stopped` when the last connection has closed.
    pub fn stop(&self, close_connections: bool) {
        let phase = if close_connections { Phase::Closing } else { Phase::Draining };
        if phase <= self.connections.phase() {
            return;
        }
        self.acceptor.close(!close_connections);
        self.connections.set_phase(phase);
        let (connections, engine) = (self.connections.clone(), self.engine());
        match connections.timeouts() {
            _ if close_connections => {}
            Timeouts { stop: Some(limit), .. } => engine.spawn(close_all_after(connections, limit)),
            Timeouts { endless: Some(limit), .. } => {
                engine.spawn(end_endless_after(connections, limit));
            }
            _ => {}
        }
    }

    /// While this is on, connections close once they have no request. `Idle` is sent when none is
    /// left, and turns it off.
    pub fn set_closes_idle(&self, is_on: bool) {
        self.connections.set_closes_idle(is_on);
    }

    pub fn close_idle_connections(&self) -> usize {
        self.connections.close_idle()
    }

    /// Writes the output of the `count` WebSockets that JS has named in `Flush` messages, and gives
    /// the bytes of each that the kernel has not taken. `None` until all those messages have come.
    pub fn flush_websockets(&self, count: usize) -> Option<Vec<usize>> {
        self.dispatcher.exchanges.flush(self.engine(), count)
    }

    pub fn stats(&self) -> Stats {
        let counts = &self.dispatcher.counts;
        Stats {
            open_connections: self.connections.count(),
            open_websockets: counts.websockets.get(),
            requests_in_flight: counts.in_flight.get(),
            total_connections: self.connections.total(),
            total_requests: counts.total.get(),
        }
    }

    /// The requests that were sampled since the last call.
    pub fn take_trace(&self) -> Vec<Sampled> {
        self.dispatcher.sample.as_ref().map(|sample| sample.take()).unwrap_or_default()
    }

    /// `None` if that peer has no open TCP socket.
    pub fn socket_facts(&self, peer: SocketAddr) -> Option<SocketFacts> {
        // JS is not told an IPv6 address's scope, so that is not compared.
        let is_same = |own: SocketAddr| (own.ip(), own.port()) == (peer.ip(), peer.port());
        let is_wanted = |it: &Connection| it.socket().is_some() && it.peer.is_some_and(is_same);
        let connection = self.connections.find(is_wanted)?;
        Some(SocketFacts { local: connection.local()?, tcp_info: connection.socket()?.tcp_info()? })
    }
}
