//! What the streams of one HTTP/2 connection have in common.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use super::inflow::Inflow;
use super::outflow::Outflow;
use crate::server::dispatch::Service;
use crate::transport::Transport;

pub(super) struct Shared {
    pub service: Rc<Service>,
    /// It is gone once the connection has ended, though a stream's task may not have.
    pub transport: Weak<Transport>,
    /// To be called when what h2 now holds has been written.
    pub callbacks: RefCell<Vec<Box<dyn FnOnce()>>>,
    pub inflow: Rc<Inflow>,
    pub outflow: Outflow,
}

impl Shared {
    pub fn is_on_unix_socket(&self) -> bool {
        self.service.connection.remote().is_none()
    }
}
