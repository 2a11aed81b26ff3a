//! Sockets and timers for tokio's tasks, served on one thread a turn at a time. [`Engine::turn`]
//! lists the phases.
//!
//! tokio schedules the tasks. Its own driver shows neither its poll descriptor nor its next
//! deadline, and so cannot run inside Node's event loop. This engine can: see `Engine::descriptor`.

mod bell;
mod bind;
mod clock;
mod engine;
mod handle;
mod input;
mod io;
mod listener;
mod options;
mod output;
mod reactor;
mod shared_port;
mod socket;
mod spin;
mod sys;
mod tasks;
mod timeout;
mod timers;
mod watch;

pub use bind::{
    BindOptions, ResolveError, bind_tcp, bind_tcp_and_udp, bind_udp, bind_unix, resolve,
};
pub use engine::Engine;
pub use handle::Handle;
pub use input::Input;
pub use listener::Listener;
pub use options::Options;
pub use output::{MIN_SHARED_BYTES, Output};
pub use shared_port::{SharedPort, Sharing};
pub use socket::{Socket, SocketView};
pub use socket2::Socket as SystemSocket;
pub use sys::{
    FORBIDDEN_IN_FILE_NAMES, FileIdentity, OPERATIONS_PER_CALL, Operation, TELLS_ACKNOWLEDGED,
    Uring, identify, is_cached, keep_freed_memory, memory_file, read_at,
};
pub use tasks::own_waker;
pub use timeout::{Timeout, timeout};
pub use timers::{Sleep, Timers};
pub use watch::Watch;
