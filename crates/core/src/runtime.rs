//! Everything that runs on one engine: the JS threads that it talks to, the client that makes their
//! calls, and a server if one has been started.

use std::cell::OnceCell;
use std::rc::Rc;

use handoff_engine::Handle;
use handoff_wire::{Kind, Message};

use crate::client::Client;
use crate::peer::{Outbox, Peer, PeerPhase, Peers};
use crate::server::{Config, LogQueue, Server};

/// The core, as its host sees it. The host calls it on the engine's thread, between tasks.
///
/// The engine owns the tasks and their sockets, so it is dropping the engine that closes those.
pub struct Runtime {
    engine: Handle,
    peers: Rc<Peers>,
    client: Client,
    server: OnceCell<Server>,
}

/// JS has sent a kind of message that does not exist, so its pipe cannot be trusted.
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

    /// Adds a JS thread. With `is_traced`, it is told when the input of a lent socket arrived.
    pub fn add_peer(&self, outbox: Outbox, is_traced: bool) -> Rc<Peer> {
        self.peers.add(&self.engine, outbox, is_traced)
    }

    /// Takes a JS thread out, because it has ended or is stuck. The requests that it has begun fail,
    /// and the others go to another thread.
    pub fn remove_peer(&self, index: usize) {
        let Some(peer) = self.peers.get(index) else { return };
        self.server.get().inspect(|server| server.forget(&peer));
        self.peers.remove(&peer);
    }

    /// Gives the runtime its server, which has no listener yet. A runtime keeps its first server.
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
