//! Finds out which protocol a new connection speaks: by TLS and its ALPN, or else by its first
//! bytes.

use std::future::poll_fn;
use std::io::Write;
use std::task::Poll;

use handoff_engine::Timeout;

use super::date;
use crate::server::config::Http2Config;
use crate::server::connection::{Connection, ConnectionError, STOP_GRACE};
use crate::transport::{Certificate, LingeringClose, Tls, Transport};

/// Enough of HTTP/2's preface that no HTTP/1 request starts with it.
const HTTP2_START: &[u8] = b"PRI * HTTP/2";
const TLS_HANDSHAKE_RECORD: u8 = 22;

/// The version of HTTP that a TCP or Unix connection has turned out to speak.
pub(super) enum Protocol {
    Http1,
    Http2(Http2Config),
}

/// Does any TLS handshake, and returns the connection's protocol. Returns `None` if the client
/// closed before showing a protocol, or had sent nothing when the connection was wound down.
pub(super) async fn open(
    connection: &Connection,
    transport: &mut Transport,
    certificate: Option<Certificate>,
) -> Result<Option<Protocol>, ConnectionError> {
    let mut timeout = Timeout::new(connection.engine());
    let config = connection.config();
    let Some(certificate) = certificate else {
        connection.announce("", "", None);
        let Some(limits) = config.http2 else { return Ok(Some(Protocol::Http1)) };
        let decides =
            |seen: &[u8]| seen.len() >= HTTP2_START.len() || !HTTP2_START.starts_with(seen);
        let has_spoken = |transport: &Transport| decides(&transport.input());
        if !read_until(connection, transport, &mut timeout, has_spoken).await? {
            return Ok(None);
        }
        if transport.input().starts_with(HTTP2_START) {
            return Ok(Some(Protocol::Http2(limits)));
        }
        if config.http1 {
            return Ok(Some(Protocol::Http1));
        }
        let status = "505 HTTP Version Not Supported";
        return refuse(connection, transport, status, ConnectionError::NeedsHttp2).await;
    };

    let has_spoken = |transport: &Transport| !transport.input().is_empty();
    if !read_until(connection, transport, &mut timeout, has_spoken).await? {
        return Ok(None);
    }
    if transport.input()[0] != TLS_HANDSHAKE_RECORD {
        return refuse(connection, transport, "400 Bad Request", ConnectionError::NeedsTls).await;
    }
    transport.start_tls(Tls::accept(&certificate)?);
    let has_agreed = |transport: &Transport| transport.negotiated().is_some();
    read_until(connection, transport, &mut timeout, has_agreed).await?;
    let agreed = transport.negotiated().ok_or(ConnectionError::LeftInHandshake)?;
    let handshake = if agreed.is_resumed { "resumed" } else { "full" };
    let client = certificate.describe_client(&transport.peer_chain());
    connection.announce(agreed.alpn, handshake, client);
    Ok(Some(match config.http2 {
        Some(limits) if agreed.alpn == "h2" || !config.http1 => Protocol::Http2(limits),
        _ => Protocol::Http1,
    }))
}

/// Reads until `is_enough` holds. Returns false if the client closes first, or has sent nothing
/// when the server stops.
async fn read_until(
    connection: &Connection,
    transport: &Transport,
    timeout: &mut Timeout<bool>,
    is_enough: impl Fn(&Transport) -> bool,
) -> Result<bool, ConnectionError> {
    poll_fn(|cx| {
        transport.receive();
        transport.send(cx, None)?;
        if is_enough(transport) || transport.input_has_ended() {
            return Poll::Ready(Ok(is_enough(transport)));
        }
        transport.read_more();
        let is_unwanted = connection.is_winding_down() && transport.received() == 0;
        let limit = if is_unwanted { Some(STOP_GRACE) } else { connection.timeouts().head };
        match timeout.expired(cx, is_unwanted, limit) {
            false => Poll::Pending,
            true if is_unwanted => Poll::Ready(Ok(false)),
            true if connection.is_secure() => Poll::Ready(Err(ConnectionError::HandshakeTimedOut)),
            true => Poll::Ready(Err(ConnectionError::Silent)),
        }
    })
    .await
}

/// Tells an HTTP/1 client that it has come to the wrong port.
async fn refuse(
    connection: &Connection,
    transport: &Transport,
    status: &str,
    cause: ConnectionError,
) -> Result<Option<Protocol>, ConnectionError> {
    let text = cause.to_string();
    let (length, date) = (text.len(), date::now());
    let date = date.escape_ascii();
    let fields = format!("connection: close\r\ncontent-length: {length}\r\ndate: {date}\r\n");
    let body = if transport.input().starts_with(b"HEAD ") { "" } else { &text };
    write!(transport.output(), "HTTP/1.1 {status}\r\n{fields}\r\n{body}").ok();
    transport.close(LingeringClose::SHORT, connection.timeouts().stall).await.ok();
    Err(cause)
}
