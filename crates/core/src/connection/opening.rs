//! From a new socket to a known protocol: by TLS and its ALPN, or else by the first bytes.

use std::future::poll_fn;
use std::io;
use std::task::Poll;

use rustls::HandshakeKind;
use tokio::io::AsyncWriteExt;
use tokio::time::timeout;

use super::read_ahead::ReadAhead;
use super::{Alarm, Connection, Fault, SLOW_HANDSHAKE, STOP_GRACE, fault};
use crate::server::Phase;
use crate::{Http2Config, Socket, Tls};

/// Enough of HTTP/2's preface that no HTTP/1 request starts with it.
const HTTP2_START: &[u8] = b"PRI * HTTP/2";
const TLS_HANDSHAKE_RECORD: u8 = 22;
/// The most that is encrypted ahead of the socket, and so the most that one system call sends.
const TLS_WRITE_BYTES: usize = 256 * 1024;

pub(super) enum Protocol {
    Http1,
    Http2(Http2Config),
}

/// `None` if the client had nothing to say.
type Opened = Option<(Box<dyn Socket>, Protocol)>;

pub(super) async fn open(
    connection: &Connection,
    socket: Box<dyn Socket>,
) -> Result<Opened, Fault> {
    let limit = connection.server.config.head_limit();
    let socket = ReadAhead::new(socket);
    let tls = connection.server.tls.borrow().clone();
    let Some(tls) = tls else {
        connection.log_opening("");
        let opened = timeout(limit, open_plain(connection, socket)).await;
        return opened.unwrap_or(Err("no request came within headerTimeout".into()));
    };
    let opened = timeout(limit, open_tls(connection, socket, tls)).await;
    if !matches!(opened, Ok(Ok(Some(_)))) {
        connection.log_opening("");
    }
    opened.unwrap_or(Err(SLOW_HANDSHAKE))
}

async fn open_plain(connection: &Connection, mut socket: ReadAhead) -> Result<Opened, Fault> {
    let decides = |seen: &[u8]| seen.len() >= HTTP2_START.len() || !HTTP2_START.starts_with(seen);
    if !peek_until(connection, &mut socket, decides).await.map_err(fault)? {
        return Ok(None);
    }
    let config = &connection.server.config;
    match config.http2 {
        Some(limits) if socket.peeked().starts_with(HTTP2_START) => {
            Ok(Some((Box::new(socket), Protocol::Http2(limits))))
        }
        _ if config.http1 => Ok(Some((Box::new(socket), Protocol::Http1))),
        _ => {
            Err(refuse(socket, "505 HTTP Version Not Supported", "This port takes only HTTP/2")
                .await)
        }
    }
}

async fn open_tls(
    connection: &Connection,
    mut socket: ReadAhead,
    tls: Tls,
) -> Result<Opened, Fault> {
    if !peek_until(connection, &mut socket, |seen| !seen.is_empty()).await.map_err(fault)? {
        return Ok(None);
    }
    if socket.peeked()[0] != TLS_HANDSHAKE_RECORD {
        return Err(refuse(socket, "400 Bad Request", "This port takes https, not http").await);
    }
    let mut socket = tls.tcp.accept(socket).await.map_err(|error| format!("TLS: {error}"))?;
    socket.get_mut().1.set_buffer_limit(Some(TLS_WRITE_BYTES));
    let chosen = socket.get_ref().1.alpn_protocol();
    let known =
        ["h2", "http/1.1", "http/1.0"].into_iter().find(|name| Some(name.as_bytes()) == chosen);
    connection.alpn.set(known.unwrap_or(""));
    let resumed = socket.get_ref().1.handshake_kind() == Some(HandshakeKind::Resumed);
    connection.log_opening(if resumed { "resumed" } else { "full" });
    let config = &connection.server.config;
    let protocol = match config.http2 {
        Some(limits) if connection.alpn.get() == "h2" || !config.http1 => Protocol::Http2(limits),
        _ => Protocol::Http1,
    };
    Ok(Some((Box::new(socket), protocol)))
}

/// False if the client closes first, or stays quiet while the server stops.
async fn peek_until(
    connection: &Connection,
    socket: &mut ReadAhead,
    enough: impl Fn(&[u8]) -> bool,
) -> io::Result<bool> {
    let mut alarm = Alarm::new();
    poll_fn(|cx| {
        while let Poll::Ready(open) = socket.poll_peek(cx)? {
            if !open || enough(socket.peeked()) {
                return Poll::Ready(Ok(open));
            }
        }
        let grace = (connection.server.phase() > Phase::Serving).then_some(STOP_GRACE);
        if alarm.expired(cx, (), grace) { Poll::Ready(Ok(false)) } else { Poll::Pending }
    })
    .await
}

/// Tells an HTTP/1 client that it has come to the wrong port.
async fn refuse(mut socket: ReadAhead, status: &str, text: &'static str) -> Fault {
    let length = text.len();
    let response =
        format!("HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {length}\r\n\r\n{text}");
    socket.write_all(response.as_bytes()).await.ok();
    text.into()
}
