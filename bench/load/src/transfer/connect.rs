//! Opens a client for each stream.

use std::io;

use tokio::io::{BufReader, BufWriter};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;

use super::http1::Http1;
use super::http2::Http2;
use super::options::Options;
use super::socket::Socket;
use crate::endpoint::Endpoint;
use crate::quic::{Quic, Requests};
use crate::trust::{Trust, check_protocol};

/// The size of a socket's buffers. Without them, rustls and h2 would make a system call for every 4
/// to 16 KiB.
const BUFFER_BYTES: usize = 256 * 1024;
/// The flow-control window for HTTP/2 and 3. It is so large that only the server's windows can be a
/// limit.
const WINDOW_BYTES: u32 = 64 * 1024 * 1024;

/// The sender of one stream's requests. Over HTTP/1.1 it has a connection to itself, and over
/// HTTP/2 and 3 all clients share one.
pub enum Client {
    Http1(Http1),
    Http2(Http2),
    Http3(Requests),
}

pub async fn connect(
    endpoint: &Endpoint,
    options: &Options,
) -> io::Result<(Vec<Client>, Option<Quic>)> {
    let Some(ca) = options.ca.as_ref().filter(|_| options.http3) else {
        return Ok((connect_by_tcp(endpoint, options).await?, None));
    };
    let quic = Quic::connect(endpoint, ca, WINDOW_BYTES).await?;
    let shared = quic.start_http3().await?;
    Ok(((0..options.streams).map(|_| Client::Http3(shared.clone())).collect(), Some(quic)))
}

async fn connect_by_tcp(endpoint: &Endpoint, options: &Options) -> io::Result<Vec<Client>> {
    let trust = |alpn| match (endpoint.is_secure, &options.ca) {
        (false, _) => Ok(None),
        (true, Some(ca)) => Trust::new(&endpoint.host, ca, alpn).map(Some),
        (true, None) => Err(io::Error::other("https needs --ca")),
    };
    let streams = 0..options.streams;
    if options.http2 {
        let socket = open(endpoint, trust("h2")?).await?;
        let shared =
            Http2::start(BufWriter::with_capacity(BUFFER_BYTES, socket), WINDOW_BYTES).await?;
        return Ok(streams.map(|_| Client::Http2(shared.clone())).collect());
    }
    let (trust, mut clients) = (trust("http/1.1")?, Vec::new());
    for _ in streams {
        clients.push(Client::Http1(Http1::start(open(endpoint, trust.clone()).await?).await?));
    }
    Ok(clients)
}

async fn open(endpoint: &Endpoint, trust: Option<Trust>) -> io::Result<Box<dyn Socket>> {
    let address = endpoint.address;
    let stream = TcpStream::connect(address).await;
    let stream =
        stream.map_err(|error| io::Error::other(format!("cannot reach {address}: {error}")))?;
    stream.set_nodelay(true)?;
    let stream = BufReader::with_capacity(BUFFER_BYTES, stream);
    let Some(trust) = trust else { return Ok(Box::new(stream)) };
    let mut stream = TlsConnector::from(trust.config).connect(trust.name, stream).await?;
    check_protocol(stream.get_ref().1.alpn_protocol(), trust.alpn).map_err(io::Error::other)?;
    stream.get_mut().1.set_buffer_limit(Some(BUFFER_BYTES));
    Ok(Box::new(stream))
}
