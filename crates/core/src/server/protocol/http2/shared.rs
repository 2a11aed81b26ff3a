//! What the streams of one HTTP/2 connection have in common.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use super::inflow::Inflow;
use super::outflow::Outflow;
use crate::server::dispatch::Service;
use crate::transport::Transport;

/// The state that an HTTP/2 connection's task shares with the tasks of its streams.
pub(super) struct Shared {
    pub service: Rc<Service>,
    /// The transport, which is gone once the connection has ended. A stream's task may outlive it.
    pub transport: Weak<Transport>,
    /// The functions to call once the output that h2 now holds has been written.
    pub callbacks: RefCell<Vec<Box<dyn FnOnce()>>>,
    pub inflow: Rc<Inflow>,
    pub outflow: Outflow,
}

impl Shared {
    pub fn is_on_unix_socket(&self) -> bool {
        self.service.connection.remote().is_none()
    }
}
