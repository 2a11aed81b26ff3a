//! What a call sends, and the head that it gets back, whichever protocol carries them.

use std::rc::Rc;
use std::time::Duration;

use bytes::Bytes;
use handoff_engine::Handle;
use handoff_wire::{Header, Kind, flags};

use crate::body::BodyFromJs;
use crate::head::RequestHead;
use crate::peer::{Exchange, Receiver};
use crate::syntax::decimal;

/// A `Call` message, read.
pub(super) struct Request {
    pub head: RequestHead,
    /// It is `None` if JS streams the body, which can then be sent only once.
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

    /// Call when a connection has taken the request. Until then JS leaves the app's stream alone,
    /// so that Node's `fetch` can still have it.
    pub fn begin_body(&self, call: &Rc<Exchange>, engine: &Handle) -> RequestBody {
        self.whole_body.clone().map(RequestBody::Whole).unwrap_or_else(|| {
            call.signal(Kind::Credit, 0);
            let length = self.head.values("content-length").next().and_then(decimal);
            RequestBody::Streamed(Box::new(BodyFromJs::new(Receiver(call.clone()), engine)), length)
        })
    }
}

pub(super) enum RequestBody {
    Whole(Bytes),
    /// With the length that the head declares, to which JS holds it.
    Streamed(Box<BodyFromJs>, Option<u64>),
}

/// The head of a response.
pub(super) struct Answer {
    pub status: u16,
    /// The text of its `Answer` message.
    pub text: Vec<u8>,
    /// The length of its body, if that is known.
    pub length: Option<u64>,
}

/// What is known of a connection from its start.
pub(super) struct Facts {
    /// The line with which the text of each `Answer` starts.
    pub address_line: String,
    /// The limit on a head's names and values together, as Node counts them.
    pub max_head_bytes: usize,
}
