//! Tells JS the outcome of a response that JS left the core to complete, such as a file.

use std::rc::Rc;

use handoff_wire::Kind;
use http::StatusCode;

use crate::peer::Exchange;

/// A guard that sends `Written` to JS when it is dropped, unless it has been cancelled. The message
/// has the response's status, or 0 if the client left before the head.
pub(super) struct Receipt {
    /// The exchange to tell, or `None` once the receipt has been cancelled.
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
