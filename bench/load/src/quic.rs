//! A QUIC connection for HTTP/3.

use std::io;
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;

use bytes::Bytes;
use h3::client::SendRequest;
use quinn::crypto::rustls::QuicClientConfig;
use quinn::{ClientConfig, EndpointConfig, TokioRuntime, TransportConfig, VarInt};

use crate::endpoint::Endpoint;
use crate::trust::Trust;

/// The handle that opens requests on an HTTP/3 connection. Its clones share the connection.
pub type Requests = SendRequest<h3_quinn::OpenStreams, Bytes>;

const H3_NO_ERROR: u32 = 0x100;

/// A client's QUIC connection, with the endpoint that carries it. Call `close` before the process
/// exits, or the server may not hear of the close.
pub struct Quic {
    client: quinn::Endpoint,
    pub connection: quinn::Connection,
}

impl Quic {
    pub async fn connect(server: &Endpoint, ca: &Path, window: u32) -> io::Result<Self> {
        if !server.is_secure {
            return Err(io::Error::other("HTTP/3 needs an https URL"));
        }
        let tls = QuicClientConfig::try_from(Trust::new(&server.host, ca, "h3")?.config);
        let mut transport = TransportConfig::default();
        transport.stream_receive_window(window.into()).send_window(window.into());
        let mut config = ClientConfig::new(Arc::new(tls.map_err(io::Error::other)?));
        config.transport_config(Arc::new(transport));
        let socket =
            handoff_engine::bind_udp(SocketAddr::new(server.address.ip(), 0), Default::default())?;
        let client =
            quinn::Endpoint::new(EndpointConfig::default(), None, socket, Arc::new(TokioRuntime))?;
        let connecting = client.connect_with(config, server.address, &server.host);
        let connection = connecting.map_err(io::Error::other)?.await.map_err(|error| {
            io::Error::other(format!("cannot reach {} by QUIC: {error}", server.address))
        })?;
        Ok(Self { client, connection })
    }

    pub async fn start_http3(&self) -> io::Result<Requests> {
        let started = h3::client::new(h3_quinn::Connection::new(self.connection.clone())).await;
        let (mut driver, requests) = started.map_err(io::Error::other)?;
        tokio::task::spawn_local(async move { driver.wait_idle().await });
        Ok(requests)
    }

    /// Closes the connection and waits. Unlike TCP's close, QUIC's is sent only if the process
    /// stays to send it.
    pub async fn close(&self) {
        self.connection.close(VarInt::from_u32(H3_NO_ERROR), b"");
        self.client.wait_idle().await;
    }
}
