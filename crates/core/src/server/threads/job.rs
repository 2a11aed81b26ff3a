//! A request that no thread has begun.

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

/// All that it takes to offer a request to one thread after another.
///
/// It is run even if its client leaves, as on a server with one thread.
pub(crate) struct Job {
    pub(super) exchange: Rc<Exchange>,
    /// Until the request has begun, JS must not hear that the client's certificate has gone.
    connection: Rc<Connection>,
    head: RequestHead,
    /// These three are its `Request` message, with no route.
    header: Header,
    text: Buffer,
    body: Bytes,
    /// The seat that affinity ties it to.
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

    /// Gives the number of its route among `routes`, or `None` if no JS answers that route.
    pub(super) fn route_in(&self, routes: &Routes) -> Option<u32> {
        if routes.is_empty() {
            return Some(0);
        }
        Route::number_in_js(routes.find(self.head.method.as_str(), self.head.path()))
    }

    /// `scratch` is where the message's text is put together.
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

    /// Answers 503.
    pub(super) fn refuse(self) {
        self.exchange.abort(AbortReason::NoThread);
    }
}
