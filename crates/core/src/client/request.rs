//! The request that a call sends and the head that it gets back, in a form for either protocol.

use std::rc::Rc;
use std::time::Duration;

use bytes::Bytes;
use handoff_engine::Handle;
use handoff_wire::{Header, Kind, flags};

use crate::body::BodyFromJs;
use crate::head::RequestHead;
use crate::peer::{Exchange, Receiver};
use crate::syntax::decimal;

/// The request of a call, as parsed from its `Call` message. The call keeps it for retries.
pub(super) struct Request {
    pub head: RequestHead,
    /// The whole body, or `None` if JS streams the body. A streamed body can be sent only once.
    pub whole_body: Option<Bytes>,
    pub is_secure: bool,
    pub may_share: bool,
    pub asks_to_upgrade: bool,
    pub skips_continue: bool,
    pub head_timeout: Duration,
}

impl Request {
    pub fn new(header: Header, pool_key: &[u8], head: &[u8], body: Bytes) -> Self {
        Self {
            head: RequestHead::from_js(head),
            whole_body: header.has(flags::END).then_some(body),
            is_secure: pool_key.starts_with(b"https:"),
            may_share: header.has(flags::SHARED),
            asks_to_upgrade: header.has(flags::UPGRADABLE),
            skips_continue: header.has(flags::PROXIED),
            head_timeout: Duration::from_millis(header.value.into()),
        }
    }

    /// Returns the body to send, and tells JS to start a streamed body. Call this only when a
    /// connection has taken the request. Until then JS leaves the app's stream alone, so that
    /// Node's `fetch` can still take over the call.
    pub fn begin_body(&self, call: &Rc<Exchange>, engine: &Handle) -> RequestBody {
        self.whole_body.clone().map(RequestBody::Whole).unwrap_or_else(|| {
            call.signal(Kind::Credit, 0);
            let length = self.head.values("content-length").next().and_then(decimal);
            RequestBody::Streamed(Box::new(BodyFromJs::new(Receiver(call.clone()), engine)), length)
        })
    }
}

/// The body of a call's request, which the connection or stream owns while it sends it.
pub(super) enum RequestBody {
    Whole(Bytes),
    /// A body that JS streams, and the length that the head declares. JS enforces that length.
    Streamed(Box<BodyFromJs>, Option<u64>),
}

/// The head of an upstream's response, ready to be sent to JS.
pub(super) struct Answer {
    pub status: u16,
    /// The text of the `Answer` message.
    pub text: Vec<u8>,
    /// The length of the response's body, if it is known.
    pub length: Option<u64>,
}

/// The facts about a connection that are fixed when it is made.
pub(super) struct Facts {
    /// The line with the upstream's address and port, which starts the text of each `Answer`.
    pub address_line: String,
    /// The limit on a head's names and values together, as Node counts them.
    pub max_head_bytes: usize,
}
