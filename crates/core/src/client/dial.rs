//! Gets a new connection for a call. JS opens the socket, and checks that the upstream's
//! certificate names the host.

use std::any::Any;
use std::future::poll_fn;
use std::task::Poll;

use handoff_engine::{Handle, Socket};
use handoff_wire::{Kind, Payload};

use super::error::CallError;
use super::http1::Http1;
use super::http2::Http2;
use super::pool::Connection;
use super::request::Facts;
use crate::peer::Exchange;
use crate::transport::{Tls, Transport};

/// With reads of this size, a response that is small enough to cross to JS as one message also
/// takes only one read.
const MIN_READ_BYTES: usize = 16 * 1024;

/// A socket that JS has connected for a call, with the settings for using it. `Client::adopt`
/// passes it to the call's task, and dropping it closes the socket.
pub struct Dialed {
    pub socket: Socket,
    pub tls: Option<Tls>,
    /// Whether the upstream is known to speak HTTP/2. This applies only without TLS, where the
    /// protocol is not negotiated.
    pub assumes_http2: bool,
    pub max_head_bytes: usize,
}

/// The parcel which tells a call that JS has found the call's host in the upstream's certificate.
pub(super) struct Trusted;

/// Asks JS for a socket, and starts TLS and HTTP on it. The caller must call `Exchange::demand`
/// before each poll of this future, because only the exchange wakes the task when JS answers.
pub(super) async fn dial(engine: &Handle, call: &Exchange) -> Result<Connection, CallError> {
    call.signal(Kind::Connect, 0);
    let Dialed { socket, tls, assumes_http2, max_head_bytes } = *parcel(call).await;
    let address = socket.remote().map(|it| format!("{} {}", it.ip(), it.port()));
    let facts = Facts { address_line: address.unwrap_or_default() + "\n", max_head_bytes };
    socket.set_min_read_size(MIN_READ_BYTES);
    let mut transport = Transport::new(engine, socket);
    let mut is_http2 = assumes_http2;
    if let Some(tls) = tls {
        transport.start_tls(tls);
        is_http2 = shake_hands(&transport).await? == "h2";
        let certificate = transport.peer_chain().into_iter().next().map(|it| it.to_vec());
        let header = call.header(Kind::Certificate, 0);
        call.send(header, &[], Payload::Borrowed(&certificate.unwrap_or_default()));
        parcel::<Trusted>(call).await;
    }
    Ok(match is_http2 {
        true => Connection::Http2(Http2::start(engine, transport, facts).await?),
        false => Connection::Http1(Http1::new(transport, facts).await?),
    })
}

async fn parcel<T: Any>(call: &Exchange) -> Box<T> {
    poll_fn(|_| call.take_parcel().map_or(Poll::Pending, Poll::Ready)).await
}

/// Completes the TLS handshake, and returns the protocol that ALPN has chosen.
async fn shake_hands(transport: &Transport) -> Result<&'static str, CallError> {
    poll_fn(|cx| {
        transport.set_waker(cx.waker());
        transport.receive();
        transport.send(cx, None).map_err(|error| CallError::Undelivered(error.to_string()))?;
        if let Some(negotiated) = transport.negotiated() {
            return Poll::Ready(Ok(negotiated.alpn));
        }
        if transport.input_has_ended() {
            let cause = "the upstream closed the connection in the TLS handshake";
            return Poll::Ready(Err(CallError::Undelivered(cause.into())));
        }
        transport.read_more();
        Poll::Pending
    })
    .await
}
