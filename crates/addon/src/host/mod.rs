//! The hosts, which are where the core runs: on a thread of its own, or on Node's event loop.
//! Either host works with any carrier.

mod core;
#[cfg_attr(windows, path = "no_event_loop.rs")]
mod event_loop;
mod thread;

use std::rc::Rc;

use handoff_core::{Peer, Runtime};

pub use self::core::{Failure, Setup};
pub use event_loop::EventLoopHost;
pub use thread::ThreadHost;

/// One JS thread's shared reference to the host of its core. Dropping the last clone closes every
/// socket, unless another JS thread has joined the core.
#[derive(Clone)]
pub enum Host {
    Thread(Rc<ThreadHost>),
    EventLoop(Rc<EventLoopHost>),
}

impl Host {
    /// Runs `command` on the core's thread, after the messages that JS has flushed, and waits for
    /// its result. Returns `None` if the core has failed.
    pub fn call<T: Send + 'static>(
        &self,
        command: impl FnOnce(&Runtime, &Rc<Peer>) -> T + Send + 'static,
    ) -> Option<T> {
        match self {
            Self::Thread(host) => host.call(command),
            Self::EventLoop(host) => host.call(command),
        }
    }
}
