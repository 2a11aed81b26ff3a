//! The runtime, which holds everything that runs on one engine: the JS threads that the core talks
//! to (its *peers*), the client that makes their calls, and a server if one has been started.

use std::cell::OnceCell;
use std::rc::Rc;

use handoff_engine::Handle;
use handoff_wire::{Kind, Message};

use crate::client::Client;
use crate::peer::{Outbox, Peer, PeerPhase, Peers};
use crate::server::{Config, LogQueue, Server};

/// The core, as its host sees it. The host owns the runtime, and calls it on the engine's thread,
/// between tasks.
///
/// Dropping the runtime does not end the tasks or close their sockets. The engine owns those, so
/// the host must drop the engine too.
pub struct Runtime {
    engine: Handle,
    peers: Rc<Peers>,
    client: Client,
    server: OnceCell<Server>,
}

/// The error for a message of a kind that does not exist. The pipe that carried the message can no
/// longer be trusted.
#[derive(Debug)]
pub struct UnknownKind;

impl Runtime {
    /// The runtime starts with no peer and no server.
    pub fn new(engine: &Handle) -> Self {
        // The clock of traces must start before anything can arrive.
        crate::trace::now();
        Self {
            engine: engine.clone(),
            peers: Rc::default(),
            client: Client::new(engine),
            server: OnceCell::new(),
        }
    }

    pub fn engine(&self) -> &Handle {
        &self.engine
    }

    /// Adds a JS thread as a peer. With `is_traced`, the peer is told when each input of a socket
    /// that it has lent arrived.
    pub fn add_peer(&self, outbox: Outbox, is_traced: bool) -> Rc<Peer> {
        self.peers.add(&self.engine, outbox, is_traced)
    }

    /// Removes a JS thread that has ended or is stuck. The requests that the thread has begun fail,
    /// and its other requests go to another thread.
    pub fn remove_peer(&self, index: usize) {
        let Some(peer) = self.peers.get(index) else { return };
        self.server.get().inspect(|server| server.forget(&peer));
        self.peers.remove(&peer);
    }

    /// Gives the runtime a server, which has no listener yet. If the runtime already has a server,
    /// this returns that server and ignores the arguments.
    pub fn add_server(&self, config: Config, log: LogQueue) -> &Server {
        self.server.get_or_init(|| Server::new(&self.engine, &self.peers, config, log))
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    pub fn server(&self) -> Option<&Server> {
        self.server.get()
    }

    /// Acts on a message that `peer` has sent.
    pub fn receive(&self, peer: &Peer, message: Message<'_>) -> Result<(), UnknownKind> {
        let kind = Kind::from_code(message.header.kind).ok_or(UnknownKind)?;
        match (kind, self.server.get()) {
            _ if peer.phase() == PeerPhase::Gone => {}
            (Kind::Call, _) => self.client.call(peer, message),
            (Kind::Certificate, _) => self.client.trust(peer, message.header.id),
            (Kind::Join, _) => self.client.join(peer, &message),
            (_, Some(server)) => server.receive(peer, kind, message),
            (_, None) => peer.receive(kind, message),
        }
        Ok(())
    }
}
