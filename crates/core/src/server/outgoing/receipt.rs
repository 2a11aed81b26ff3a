//! Tells JS how a response ended that JS left the core to complete, as it does for a file.

use std::rc::Rc;

use handoff_wire::Kind;
use http::StatusCode;

use crate::peer::Exchange;

/// Dropping it sends `Written`, with the status or else 0 for a client that left before the head.
pub(super) struct Receipt {
    /// It is `None` once JS has been told something else.
    exchange: Option<Rc<Exchange>>,
    pub status: Option<StatusCode>,
}

impl Receipt {
    pub fn new(exchange: &Rc<Exchange>) -> Box<Self> {
        Box::new(Self { exchange: Some(exchange.clone()), status: None })
    }

    pub fn cancel(&mut self) {
        self.exchange = None;
    }
}

impl Drop for Receipt {
    fn drop(&mut self) {
        let status = self.status.map_or(0, |status| status.as_u16().into());
        self.exchange.iter().for_each(|exchange| exchange.signal(Kind::Written, status));
    }
}
