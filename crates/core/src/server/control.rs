//! What a host calls, on the engine's thread and between its tasks.

use std::io;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use handoff_engine::{Handle, Listener, Socket, SystemSocket};
use handoff_wire::{Header, Kind, Message};

use super::accept::Acceptor;
use super::config::{Config, Timeouts};
use super::connection::{Connection, Connections};
use super::dispatch::Dispatcher;
use super::log::LogQueue;
use super::native_route::NativeRoute;
use super::routes::Routes;
use super::state::{Phase, ServerState};
use super::stop::{close_all_after, end_endless_after};
use super::topics::Topics;
use crate::peer::{Peer, Peers};
use crate::trace::Sampled;
use crate::transport::Certificate;

/// An HTTP server, which its runtime owns. It serves from `start` until a `stop` has ended.
pub struct Server {
    connections: Rc<Connections>,
    dispatcher: Rc<Dispatcher>,
    acceptor: Rc<Acceptor>,
    topics: Rc<Topics>,
    /// It waits here until the server starts.
    #[cfg(feature = "http3")]
    endpoint: std::cell::Cell<Option<super::accept::quic::Endpoint>>,
}

/// What a stop does with the connections that are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopMode {
    /// Their requests may finish, within the server's timeouts.
    Graceful,
    Immediate,
}

/// A server's counts at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Stats {
    pub open_connections: usize,
    pub open_websockets: usize,
    pub requests_in_flight: usize,
    pub total_connections: u64,
    pub total_requests: u64,
}

/// What the kernel knows of one TCP connection.
pub struct SocketFacts {
    pub local: SocketAddr,
    /// As much of Linux's `struct tcp_info` as the kernel has, and so nothing on other systems.
    pub tcp_info: Vec<u8>,
}

impl Server {
    /// The server starts with no listener, and no timeouts.
    pub(crate) fn new(engine: &Handle, peers: &Rc<Peers>, config: Config, log: LogQueue) -> Self {
        let connections = Rc::new(Connections::new(ServerState::new(engine, peers, config, log)));
        let dispatcher = Rc::<Dispatcher>::default();
        Self {
            acceptor: Acceptor::new(connections.clone(), dispatcher.clone()).into(),
            connections,
            dispatcher,
            topics: Topics::new(engine),
            #[cfg(feature = "http3")]
            endpoint: Default::default(),
        }
    }

    /// The timeouts also apply to the connections that are open.
    pub fn set_timeouts(&self, timeouts: Timeouts) {
        self.connections.set_timeouts(timeouts);
    }

    /// The certificate is for connections that come from now on.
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
        self.endpoint.set(Some(super::accept::quic::Endpoint::new(&self.acceptor, socket)?));
        Ok(())
    }

    /// JS gets `Rerouted` with `mark`, after the last request that went by the old routes.
    pub fn set_routes(&self, routes: Routes, mark: u32) {
        self.dispatcher.set_routes(routes);
        self.state().report(Kind::Rerouted, mark);
    }

    /// Starts accepting.
    pub fn start(&self, native_route: Option<NativeRoute>) {
        self.dispatcher.set_native_route(native_route);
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

    /// Frees the port, and sends `Stopped` when the last connection has closed.
    pub fn stop(&self, mode: StopMode) {
        let is_graceful = mode == StopMode::Graceful;
        let phase = if is_graceful { Phase::Draining } else { Phase::Closing };
        if phase <= self.state().phase() {
            return;
        }
        self.acceptor.close(is_graceful);
        self.connections.set_phase(phase);
        let (connections, engine) = (self.connections.clone(), self.engine());
        match self.state().timeouts.get() {
            _ if !is_graceful => {}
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

    /// Gives the count of those that it closes.
    pub fn close_idle_connections(&self) -> usize {
        self.connections.all().filter(|connection| connection.close_if_idle()).count()
    }

    pub fn stats(&self) -> Stats {
        let counts = &self.state().counts;
        Stats {
            open_connections: counts.open_connections.get(),
            open_websockets: counts.websockets.get(),
            requests_in_flight: counts.in_flight.get(),
            total_connections: counts.total_connections.get(),
            total_requests: counts.total_requests.get(),
        }
    }

    /// Gives the requests that were sampled since the last call.
    pub fn take_trace(&self) -> Vec<Sampled> {
        self.state().sample.as_ref().map(|sample| sample.take()).unwrap_or_default()
    }

    /// Gives `None` if the client at `remote` has no open TCP socket.
    pub fn socket_facts(&self, remote: SocketAddr) -> Option<SocketFacts> {
        // JS is not told an IPv6 address's scope, so that is not compared.
        let is_same = |own: SocketAddr| (own.ip(), own.port()) == (remote.ip(), remote.port());
        let is_wanted = |it: &Connection| it.socket().is_some() && it.remote().is_some_and(is_same);
        let connection = self.connections.all().find(|connection| is_wanted(connection))?;
        Some(SocketFacts { local: connection.local()?, tcp_info: connection.socket()?.tcp_info()? })
    }

    /// Acts on a message from `peer`. Those that are not about the server go back to the peer.
    pub(crate) fn receive(&self, peer: &Peer, kind: Kind, message: Message<'_>) {
        if kind != Kind::Publish {
            self.topics.end_burst();
        }
        let Header { id, value, .. } = message.header;
        match kind {
            Kind::Publish => self.topics.publish(peer, message),
            Kind::Subscribe => self.topics.subscribe(peer, id, value),
            Kind::Unsubscribe => self.topics.unsubscribe(peer, id, value),
            Kind::StallTimeout => {
                let limit = Duration::from_millis(value.into());
                self.connections.get(id).inspect(|it| it.set_stall_timeout(limit));
            }
            Kind::CallTime => {
                let (text, took) =
                    (String::from_utf8_lossy(&message.body), Duration::from_micros(value.into()));
                self.state().config.metrics.iter().for_each(|it| it.end_call(&text, took));
            }
            _ => peer.receive(kind, message),
        }
    }

    fn state(&self) -> &ServerState {
        &self.connections.server
    }

    fn engine(&self) -> &Handle {
        &self.state().engine
    }
}
