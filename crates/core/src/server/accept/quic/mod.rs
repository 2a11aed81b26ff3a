//! Configures quinn for QUIC, and runs the endpoint that accepts HTTP/3 clients.

mod first_window;
mod runtime;
mod socket;

use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use handoff_engine::Watch;
use quinn::crypto::rustls::QuicServerConfig;
use quinn::{EndpointConfig, Incoming, ServerConfig, TransportConfig, VarInt};

use super::Acceptor;
use crate::server::config::Http3Config;
use crate::server::connection::Channel;
use crate::server::protocol::http3::{self, MIN_SEND_WINDOW};
use crate::server::state::Phase;
use crate::transport::Certificate;
use first_window::WithFirstWindow;
use runtime::EngineRuntime;
use socket::Datagrams;

/// How long a client may leave pings unanswered before it counts as gone, since UDP has no close.
/// The pings also keep the connection open while a slow handler runs.
const SILENCE_MS: u32 = 30_000;
const PING_INTERVAL: Duration = Duration::from_secs(10);
/// The limit on a client's unidirectional streams. HTTP/3 needs three, and clients open others of
/// reserved types.
const ONE_WAY_STREAMS: u32 = 8;
/// Beyond this many handshakes at once, or a quarter of all the connections allowed, a client must
/// first prove that its address is its own.
const UNPROVEN_HANDSHAKES: usize = 256;
const WAITING_CLIENTS: usize = 4096;
const WAITING_BYTES: u64 = 16 * 1024 * 1024;

/// A server's QUIC endpoint, which accepts HTTP/3 clients on one UDP socket.
///
/// The task that calls `run` owns it until a stop has ended. Dropping it ends the engine's watch on
/// the socket, so open connections would get no more datagrams.
pub(crate) struct Endpoint {
    acceptor: Rc<Acceptor>,
    endpoint: quinn::Endpoint,
    local: SocketAddr,
    /// quinn's configuration, with the certificate that it was made from.
    config: (Certificate, Arc<ServerConfig>),
    /// Counts the handshakes that are under way: each holds a clone.
    handshakes: Rc<()>,
    _watch: Watch,
}

impl Endpoint {
    pub fn new(acceptor: &Rc<Acceptor>, socket: UdpSocket) -> io::Result<Self> {
        let (engine, local) = (&acceptor.connections.server.engine, socket.local_addr()?);
        let config = configure(acceptor).ok_or_else(|| io::Error::other("HTTP/3 needs TLS 1.3"))?;
        let (socket, watch) = Datagrams::new(socket, engine)?;
        let endpoint = quinn::Endpoint::new_with_abstract_socket(
            EndpointConfig::default(),
            Some((*config.1).clone()),
            Arc::new(socket),
            Arc::new(EngineRuntime::new(engine)),
        )?;
        let (acceptor, handshakes) = (acceptor.clone(), Rc::default());
        Ok(Self { acceptor, endpoint, local, config, handshakes, _watch: watch })
    }

    pub async fn run(mut self) {
        let server = self.acceptor.connections.server.clone();
        self.acceptor.started().await;
        while let Some(incoming) = tokio::select! {
            biased;
            () = server.stopped.notified() => None,
            incoming = self.endpoint.accept() => incoming,
        } {
            self.follow_certificate();
            self.admit(incoming);
        }
    }

    fn follow_certificate(&mut self) {
        let is_known = |current: &Certificate| Arc::ptr_eq(&current.tls, &self.config.0.tls);
        if !self.acceptor.certificate.borrow().as_ref().is_some_and(is_known)
            && let Some(config) = configure(&self.acceptor)
        {
            self.config = config;
        }
    }

    fn admit(&self, incoming: Incoming) {
        let connections = &self.acceptor.connections;
        // QUIC has no kernel queue for a client to wait in. A refused browser falls back to TCP.
        if connections.server.phase() > Phase::Serving || connections.server.is_full() {
            return incoming.refuse();
        }
        let most_unproven = UNPROVEN_HANDSHAKES.min(connections.server.config.max_connections / 4);
        if Rc::strong_count(&self.handshakes) > most_unproven
            && !incoming.remote_address_validated()
        {
            return drop(incoming.retry());
        }
        let local =
            SocketAddr::new(incoming.local_ip().unwrap_or(self.local.ip()), self.local.port());
        let Ok(connecting) = incoming.accept_with(self.config.1.clone()) else { return };
        let remote = Some(connecting.remote_address());
        let certificate = self.config.0.clone();
        let (connection, handshake) =
            (connections.add(remote, Channel::Quic(local), true), self.handshakes.clone());
        self.acceptor.spawn(connection, async |service| {
            http3::serve(service, connecting, certificate, handshake).await
        });
    }
}

fn configure(acceptor: &Acceptor) -> Option<(Certificate, Arc<ServerConfig>)> {
    let certificate = acceptor.certificate.borrow().clone()?;
    let mut tls = (*certificate.tls).clone();
    tls.alpn_protocols = vec![b"h3".into()];
    let limits = acceptor.connections.server.config.http3?;
    let crypto = Arc::new(QuicServerConfig::try_from(tls).ok()?);
    let window = http3::first_stream_window(limits);
    let mut config = ServerConfig::with_crypto(Arc::new(WithFirstWindow { crypto, window }));
    config
        .transport_config(Arc::new(transport(limits)))
        .max_incoming(WAITING_CLIENTS)
        .incoming_buffer_size_total(WAITING_BYTES);
    Some((certificate, Arc::new(config)))
}

fn transport(limits: Http3Config) -> TransportConfig {
    let mut transport = TransportConfig::default();
    transport
        .stream_receive_window(limits.stream_window.into())
        .receive_window(http3::first_connection_window(limits).into())
        .send_window(MIN_SEND_WINDOW.min(limits.send_window.into()))
        .max_concurrent_bidi_streams(limits.max_streams.into())
        .max_concurrent_uni_streams(ONE_WAY_STREAMS.into())
        .datagram_receive_buffer_size(None)
        .max_idle_timeout(Some(VarInt::from(SILENCE_MS).into()))
        .keep_alive_interval(Some(PING_INTERVAL));
    transport
}
