//! Sockets, timers and tasks on one thread, run a turn at a time. [`Engine::turn`] lists the phases.
//!
//! tokio's own driver shows neither its poll descriptor nor its next deadline, and so cannot be a
//! guest in another event loop. This engine can: see `Engine::descriptor`.

mod bind;
mod engine;
mod executor;
mod handle;
mod input;
mod listener;
mod output;
mod reactor;
mod socket;
mod spin;
mod sys;
mod timeout;
mod timers;

pub use bind::{
    BindOptions, ResolveError, bind_tcp, bind_tcp_and_udp, bind_udp, bind_unix, open_udp_sockets,
    resolve,
};
pub use engine::{Engine, Options};
pub use executor::{own_waker, yield_now};
pub use handle::Handle;
pub use input::Input;
pub use listener::Listener;
pub use output::Output;
pub use reactor::Watch;
pub use socket::{Socket, SocketView};
pub use socket2::Socket as SystemSocket;
pub use sys::{
    FORBIDDEN_IN_FILE_NAMES, FileIdentity, OPERATIONS_PER_CALL, Operation, TELLS_ACKNOWLEDGED,
    Uring, identify, is_cached, keep_freed_memory, memory_file, read_at,
};
pub use timeout::Timeout;
pub use timers::{Sleep, Timers};
