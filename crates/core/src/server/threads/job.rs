//! Holds a request until a JS thread has begun it.

use std::rc::Rc;
use std::time::Instant;

use bytes::Bytes;
use handoff_buffers::Buffer;
use handoff_wire::{AbortReason, Header, Message, Payload, RequestText, flags};

use crate::head::RequestHead;
use crate::peer::{Exchange, Peer};
use crate::server::affinity::seat_of;
use crate::server::config::Affinity;
use crate::server::connection::Connection;
use crate::server::routes::{Route, Routes};

/// A request that no thread has begun, with all that is needed to offer it to one thread after
/// another. The scheduler owns it until a thread claims the request.
///
/// The request is run even if its client leaves, as on a server with one thread.
pub(crate) struct Job {
    pub(super) exchange: Rc<Exchange>,
    /// Keeps the connection counted as open. Until the request has begun, JS must not get the
    /// `Close` that makes it forget the client's certificate.
    connection: Rc<Connection>,
    head: RequestHead,
    /// `header`, `text` and `body` are the `Request` message, with no route number.
    header: Header,
    text: Buffer,
    body: Bytes,
    /// The seat that affinity ties the request to.
    pub(super) seat: Option<u16>,
    pub(super) arrived_at: Instant,
}

impl Job {
    pub fn new(
        connection: &Rc<Connection>,
        exchange: &Rc<Exchange>,
        head: &RequestHead,
        header: Header,
        text: &[u8],
        body: Bytes,
    ) -> Self {
        if !body.is_empty() {
            exchange.pay_for(&body);
        }
        Self {
            exchange: exchange.clone(),
            connection: connection.clone(),
            head: head.clone(),
            header,
            text: text.into(),
            body,
            seat: connection.config().threads.and_then(|it| seat_of(it, head, connection.remote())),
            arrived_at: connection.engine().now(),
        }
    }

    /// Returns the number of the request's route in `routes`, or 0 if it has none. Returns `None`
    /// if the core answers that route.
    pub(super) fn route_in(&self, routes: &Routes) -> Option<u32> {
        if routes.is_empty() {
            return Some(0);
        }
        Route::number_in_js(routes.find(self.head.method.as_str(), self.head.path()))
    }

    /// Sends the request to `peer`, which has yet to claim it. `scratch` is where the message's
    /// text is put together.
    pub(super) fn offer(&self, peer: &Peer, seat: u16, route: u32, scratch: &mut Vec<u8>) {
        let (mut header, mut text) = (self.header, &self.text[..]);
        if route > 0 {
            RequestText::add_route(text, route, scratch);
            (header, text) = (header.with(flags::ROUTED), scratch);
        }
        let affinity = self.connection.config().threads.and_then(|threads| threads.affinity);
        let needs_cookie = affinity == Some(Affinity::Cookie) && self.seat != Some(seat);
        let request = Message { header, text, body: Payload::Owned(self.body.clone()) };
        peer.offer(&self.exchange, request, needs_cookie.then_some(seat));
    }

    /// Aborts the request for lack of a thread, so that the client gets a 503.
    pub(super) fn refuse(self) {
        self.exchange.abort(AbortReason::NoThread);
    }
}
