//! The server's interface for its host, which calls it on the engine's thread and between tasks.

use std::io;
use std::net::SocketAddr;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use handoff_engine::{Handle, Listener, Socket, SystemSocket};
use handoff_wire::{Claims, Header, Id, Kind, Message};

use super::accept::Acceptor;
use super::config::{Config, Timeouts};
use super::connection::{Connection, Connections};
use super::dispatch::Dispatcher;
use super::log::LogQueue;
use super::native_route::NativeRoute;
use super::routes::Routes;
use super::state::{Phase, ServerState};
use super::stop::{close_all_after, end_endless_after, retire};
use super::threads::Threads;
use super::topics::Topics;
use crate::peer::{Peer, Peers};
use crate::trace::Sampled;
use crate::transport::Certificate;

/// An HTTP server, which its runtime owns and which lives on the engine's thread.
///
/// It serves from `start` until a `stop` has ended. Dropping it does not stop it, because the
/// engine owns its tasks and their sockets.
pub struct Server {
    connections: Rc<Connections>,
    dispatcher: Rc<Dispatcher>,
    acceptor: Rc<Acceptor>,
    topics: Rc<Topics>,
}

/// What a stop does with the connections that are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopMode {
    /// Open requests may finish, within the server's timeouts.
    Graceful,
    /// Every connection is closed at once.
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
    /// As much of Linux's `struct tcp_info` as the kernel has. It is empty on other systems.
    pub tcp_info: Vec<u8>,
}

impl Server {
    /// Makes a server that has no listener and no timeouts yet.
    pub(crate) fn new(engine: &Handle, peers: &Rc<Peers>, config: Config, log: LogQueue) -> Self {
        let connections = Rc::new(Connections::new(ServerState::new(engine, peers, config, log)));
        let threads = connections.server.config.threads.map(|_| Threads::new(engine));
        let dispatcher = Rc::new(Dispatcher::new(threads));
        Self {
            acceptor: Acceptor::new(connections.clone(), dispatcher.clone()).into(),
            connections,
            dispatcher,
            topics: Topics::new(engine),
        }
    }

    /// Replaces the timeouts, also for the connections that are already open.
    pub fn set_timeouts(&self, timeouts: Timeouts) {
        self.connections.set_timeouts(timeouts);
    }

    /// Sets the certificate for connections that are accepted from now on.
    pub fn use_certificate(&self, certificate: Certificate) {
        self.acceptor.certificate.replace(Some(certificate));
    }

    /// Takes a listening TCP or Unix socket. Its clients wait in the kernel's queue until `start`.
    pub fn listen(&self, socket: SystemSocket) -> io::Result<()> {
        Listener::new(self.engine(), socket).map(|listener| self.acceptor.set_listener(listener))
    }

    /// Serves HTTP/3 on `socket`. Call `use_certificate` first. The socket stays open until a stop
    /// has ended.
    #[cfg(feature = "http3")]
    pub fn listen_for_quic(&self, socket: std::net::UdpSocket) -> io::Result<()> {
        self.engine().spawn(super::accept::quic::Endpoint::new(&self.acceptor, socket)?.run());
        Ok(())
    }

    /// Replaces a peer's routes. The peer gets `Rerouted` with `mark`, after the last request that
    /// was matched against its old routes.
    pub fn set_routes(&self, peer: &Peer, routes: Routes, mark: u32) {
        let routes = Rc::new(routes);
        if self.threads().is_none_or(|threads| threads.set_routes(peer, routes.clone())) {
            self.dispatcher.set_routes(routes);
        }
        peer.tell(Header::new(Kind::Rerouted, Id::default(), mark), &[]);
    }

    /// Makes a peer one of the server's threads. It may then set its routes, and take a seat.
    pub fn add_thread(&self, peer: &Rc<Peer>, claims: Arc<Claims>) {
        self.threads().inspect(|threads| threads.add(peer.clone(), claims));
        self.connections.all().for_each(|connection| connection.introduce_to(peer));
        if self.state().phase() == Phase::Stopped {
            peer.tell(Header::new(Kind::Stopped, Id::default(), 0), &[]);
        }
    }

    /// Gives `seat` to a peer, which gets requests from now on, and whose routes become the
    /// server's. A thread that had the seat gets `Stopped` when it has finished its own requests.
    pub fn seat_thread(&self, peer: &Peer, seat: u16) {
        let Some((routes, predecessor)) = self.threads().and_then(|it| it.seat(peer, seat)) else {
            return;
        };
        self.dispatcher.set_routes(routes);
        predecessor.inspect(|peer| retire(self.state(), peer));
        self.acceptor.note_js_is_free();
    }

    /// Hands waiting requests to the JS threads. A host with several threads calls this after its
    /// tasks and JS's messages, and before it flushes or sleeps.
    #[inline]
    pub fn balance_threads(&self) {
        match self.threads() {
            Some(threads) if self.state().phase() >= Phase::Closing => threads.clear(),
            Some(threads) => threads.balance(),
            None => {}
        }
    }

    /// Takes the listening sockets of other processes on the same port. A client that waits long on
    /// one of them is accepted here. With `asks_js`, no client is accepted while this process's JS
    /// is stuck.
    pub fn relieve(&self, neighbours: Vec<SystemSocket>, asks_js: bool) -> io::Result<()> {
        let listeners = neighbours.into_iter().map(|socket| Listener::new(self.engine(), socket));
        self.acceptor.set_neighbours(listeners.collect::<io::Result<_>>()?, asks_js);
        Ok(())
    }

    /// Starts accepting clients. `native_route` answers the paths under its prefix in place of JS.
    pub fn start(&self, native_route: Option<NativeRoute>) {
        self.dispatcher.set_native_route(native_route);
        self.acceptor.start_accepting();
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

    /// Sets whether connections close once they have no request. When no connection is left, JS
    /// gets `Idle` and the setting turns off.
    pub fn set_closes_idle(&self, is_on: bool) {
        self.connections.set_closes_idle(is_on);
    }

    /// Asks each idle connection to close, and returns how many had not been asked before.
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

    /// Returns the requests that were sampled since the last call.
    pub fn take_trace(&self) -> Vec<Sampled> {
        self.state().sample.as_ref().map(|sample| sample.take()).unwrap_or_default()
    }

    /// Returns the kernel's facts about the client at `remote`, or `None` if that client has no
    /// open TCP socket.
    pub fn socket_facts(&self, remote: SocketAddr) -> Option<SocketFacts> {
        // JS is not told an IPv6 address's scope, so the scope is not compared.
        let is_same = |own: SocketAddr| (own.ip(), own.port()) == (remote.ip(), remote.port());
        let is_wanted = |it: &Connection| it.socket().is_some() && it.remote().is_some_and(is_same);
        let connection = self.connections.all().find(|connection| is_wanted(connection))?;
        Some(SocketFacts { local: connection.local()?, tcp_info: connection.socket()?.tcp_info()? })
    }

    /// Acts on a message from `peer`. A message that is not about the server goes to
    /// `Peer::receive`.
    pub(crate) fn receive(&self, peer: &Peer, kind: Kind, message: Message<'_>) {
        if kind != Kind::Publish {
            self.topics.end_burst();
        }
        let Header { id, value, .. } = message.header;
        match kind {
            Kind::Publish => self.topics.publish(peer, message),
            Kind::Subscribe => self.topics.subscribe(peer, id, message.text),
            Kind::Unsubscribe => self.topics.unsubscribe(peer, id, message.text),
            Kind::Free => {
                self.acceptor.note_js_is_free();
                peer.receive(kind, message);
            }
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

    /// Takes a peer out of the scheduler and the topics. Call this before the peer is removed.
    pub(crate) fn forget(&self, peer: &Peer) {
        self.threads().inspect(|threads| threads.remove(peer));
        self.topics.end_burst();
        self.topics.forget(peer);
    }

    fn threads(&self) -> Option<&Threads> {
        self.dispatcher.threads.as_ref()
    }

    fn state(&self) -> &ServerState {
        &self.connections.server
    }

    fn engine(&self) -> &Handle {
        &self.state().engine
    }
}
