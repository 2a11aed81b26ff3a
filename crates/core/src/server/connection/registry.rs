//! Finds a server's open connections, and wakes them when what they share has changed.

use std::net::SocketAddr;
use std::rc::Rc;

use handoff_wire::Id;

use super::open::{Channel, Connection};
use crate::server::config::Timeouts;
use crate::server::state::{Phase, ServerState};
use crate::slots::Slots;

/// The registry of a server's open connections, with the state that they share.
///
/// It does not keep a connection alive: each `Connection` removes itself when it is dropped.
pub(crate) struct Connections {
    pub server: Rc<ServerState>,
    open: Rc<Slots<Connection>>,
}

impl Connections {
    pub fn new(server: ServerState) -> Self {
        Self { server: server.into(), open: Rc::default() }
    }

    pub fn add(
        &self,
        remote: Option<SocketAddr>,
        channel: Channel,
        is_secure: bool,
    ) -> Rc<Connection> {
        Connection::open(&self.server, &self.open, remote, channel, is_secure)
    }

    pub fn get(&self, id: Id) -> Option<Rc<Connection>> {
        self.open.get(id)
    }

    pub fn all(&self) -> impl Iterator<Item = Rc<Connection>> + use<> {
        self.open.all().into_iter()
    }

    pub fn set_phase(&self, phase: Phase) {
        self.server.set_phase(phase);
        self.wake_all();
    }

    pub fn set_timeouts(&self, timeouts: Timeouts) {
        self.server.timeouts.set(timeouts);
        self.wake_all();
    }

    pub fn set_closes_idle(&self, is_on: bool) {
        self.server.set_closes_idle(is_on);
        self.wake_all();
    }

    fn wake_all(&self) {
        self.all().for_each(|connection| connection.wake_with_streams());
    }
}
