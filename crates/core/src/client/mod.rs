//! The HTTP client. A *call* is an exchange that JS opens, and an *upstream* is the server that
//! gets the call's request.
//!
//! JS builds the request that Node's `fetch` would send, follows redirects, and decodes bodies. It
//! also opens each socket, so that name lookups, permissions and errors are Node's own.
//!
//! | Module           | Job                                                           |
//! |------------------|---------------------------------------------------------------|
//! | `call`           | One call's task: from its request to its body's reader        |
//! | `body`           | A response's body, which a server's task can take over        |
//! | `dial`           | Gets a new connection from JS, and shakes hands               |
//! | `pool`           | The connections that a call can use                           |
//! | `http1`, `http2` | One connection, by hyper or h2. `head_tap` serves the first.  |

mod body;
mod call;
mod dial;
mod error;
mod head_tap;
mod http1;
mod http2;
mod pool;
mod request;

use std::rc::Rc;

use handoff_engine::Handle;
use handoff_wire::{CallText, Id, Message};

use crate::budget::{Budget, Reservation};
use crate::peer::{MAX_SERVER_GROWTH, Peer};
use crate::syntax::decimal;
pub(crate) use body::{Joined, UpstreamBody};
use call::{Call, Parked};
pub use dial::Dialed;
use dial::Trusted;
use pool::Pool;
use request::Request;

/// The HTTP client of a runtime, which makes the calls of all its peers on one pool of connections.
/// It lives on the engine's thread, where each call runs as a task.
pub struct Client {
    engine: Handle,
    pool: Rc<Pool>,
    /// The budget that the windows of all uploads draw on as they grow.
    window_growth: Rc<Budget>,
}

impl Client {
    pub(crate) fn new(engine: &Handle) -> Self {
        let window_growth = Budget::new(MAX_SERVER_GROWTH, None);
        Self { engine: engine.clone(), pool: Pool::new(engine), window_growth }
    }

    /// Gives a call the connection that it has asked JS for. If the call has ended, the connection
    /// is closed.
    pub fn adopt(&self, peer: &Peer, id: Id, dialed: Dialed) {
        peer.leave_parcel(id, dialed);
    }

    /// Handles a `Call` message, by starting the call's task.
    pub(crate) fn call(&self, peer: &Peer, Message { header, text, body }: Message<'_>) {
        let Some(exchange) = peer.open_call(header) else { return };
        let CallText { pool_key, head } = CallText::read(text);
        let request = Request::new(header, pool_key, head, body.into_bytes());
        if request.whole_body.is_none() {
            exchange.set_window_growth(Some(Reservation::new(&self.window_growth)));
        }
        let call = Call::new(&self.engine, exchange, self.pool.origin(pool_key), request);
        self.engine.spawn(call.run());
    }

    /// Handles a `Certificate` message, by which JS says that the certificate names the call's
    /// host.
    pub(crate) fn trust(&self, peer: &Peer, id: Id) {
        peer.leave_parcel(id, Trusted);
    }

    /// Handles a `Join` message, by moving a call's body to a served exchange. If that exchange is
    /// gone, the body is dropped, which cancels the call.
    pub(crate) fn join(&self, peer: &Peer, Message { header, text, .. }: &Message<'_>) {
        let id = Id { slot: header.value, generation: decimal(text).unwrap_or(0) as u32 };
        let body = peer.exchange(id).and_then(|call| call.take_parcel::<Parked>()?.take());
        peer.leave_parcel(header.id, Joined(body));
    }
}
