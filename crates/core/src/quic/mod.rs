//! QUIC by quinn: its settings, and the endpoint that lets clients in.

mod runtime;
mod socket;

use std::any::Any;
use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use quinn::crypto::rustls::QuicServerConfig;
use quinn::{EndpointConfig, Incoming, ServerConfig, TransportConfig, VarInt};

use crate::server::Phase;
use crate::{Config, Http3Config, Server, connection};
use runtime::Hosted;
use socket::Datagrams;

/// What a connection may keep unacknowledged before its path has shown that it needs more.
const LEAST_SEND_WINDOW: u64 = 256 * 1024;
/// UDP has no close, so a client that leaves pings unanswered this long has gone. The pings also
/// keep the connection through a handler that takes its time.
const SILENCE_MS: u32 = 30_000;
const PING_INTERVAL: Duration = Duration::from_secs(10);
/// HTTP/3 needs three, and clients open others of reserved types.
const ONE_WAY_STREAMS: u32 = 8;
/// Beyond this many handshakes at once, or a quarter of all the connections allowed, a client must
/// first prove that its address is its own.
const UNPROVEN_HANDSHAKES: usize = 256;
const WAITING_CLIENTS: usize = 4096;
const WAITING_BYTES: u64 = 16 * 1024 * 1024;

pub(crate) fn configure(
    mut tls: rustls::ServerConfig,
    limits: Http3Config,
) -> Result<Arc<ServerConfig>, String> {
    tls.alpn_protocols = vec![b"h3".into()];
    let tls = QuicServerConfig::try_from(tls).map_err(|error| error.to_string())?;
    let mut transport = TransportConfig::default();
    transport
        .stream_receive_window(limits.stream_window.into())
        .receive_window(limits.connection_window.into())
        .send_window(LEAST_SEND_WINDOW.min(limits.send_window.into()))
        .max_concurrent_bidi_streams(limits.max_streams.into())
        .max_concurrent_uni_streams(ONE_WAY_STREAMS.into())
        .datagram_receive_buffer_size(None)
        .max_idle_timeout(Some(VarInt::from(SILENCE_MS).into()))
        .keep_alive_interval(Some(PING_INTERVAL));
    let mut config = ServerConfig::with_crypto(Arc::new(tls));
    config
        .transport_config(Arc::new(transport))
        .max_incoming(WAITING_CLIENTS)
        .incoming_buffer_size_total(WAITING_BYTES);
    Ok(Arc::new(config))
}

/// Lets the send window follow the congestion window, as TCP's buffer does. A slow client then
/// holds little memory, and the next round trip's data is always at hand for a fast one.
pub(crate) fn fit_send_window(quic: &quinn::Connection, config: &Config) -> usize {
    let most = config.http3.map_or(LEAST_SEND_WINDOW, |limits| limits.send_window.into());
    let window = quic.stats().path.cwnd.saturating_mul(3).max(LEAST_SEND_WINDOW).min(most);
    quic.set_send_window(window);
    window as usize
}

/// A handshake that is under way holds one of these.
pub(crate) type Handshakes = Rc<()>;

pub(crate) struct Endpoint {
    endpoint: quinn::Endpoint,
    local: SocketAddr,
    _watch: Box<dyn Any>,
}

impl Endpoint {
    pub fn new(server: &Rc<Server>, socket: UdpSocket) -> io::Result<Self> {
        let config = current_config(server).ok_or_else(|| io::Error::other("HTTP/3 needs TLS"))?;
        let local = socket.local_addr()?;
        let (socket, watch) = Datagrams::new(socket, &*server.runtime)?;
        let endpoint = quinn::Endpoint::new_with_abstract_socket(
            EndpointConfig::default(),
            Some((*config).clone()),
            Arc::new(socket),
            Arc::new(Hosted::by(server)),
        )?;
        Ok(Self { endpoint, local, _watch: watch })
    }

    pub async fn run(self, server: Rc<Server>) {
        let handshakes = Handshakes::default();
        while let Some(incoming) = self.endpoint.accept().await {
            self.admit(&server, incoming, &handshakes);
        }
    }

    fn admit(&self, server: &Rc<Server>, incoming: Incoming, handshakes: &Handshakes) {
        // There is no queue to wait in, as TCP has. A browser that is refused goes there.
        let config = current_config(server);
        let has_room = server.phase() == Phase::Serving && !server.is_full();
        let Some(config) = config.filter(|_| has_room) else { return incoming.refuse() };
        let crowded = Rc::strong_count(handshakes)
            > UNPROVEN_HANDSHAKES.min(server.config.max_connections / 4);
        if crowded && !incoming.remote_address_validated() {
            return drop(incoming.retry());
        }
        let local = incoming.local_ip().unwrap_or(self.local.ip());
        let local = SocketAddr::new(local, self.local.port());
        if let Ok(connecting) = incoming.accept_with(config) {
            connection::start_quic(server, local, connecting, handshakes.clone());
        }
    }
}

/// With the certificate that was loaded last.
fn current_config(server: &Server) -> Option<Arc<ServerConfig>> {
    server.tls.borrow().as_ref()?.quic.clone()
}
