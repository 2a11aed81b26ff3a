//! The reads and writes of connected sockets, which the engine makes in groups.

mod batches;
mod queues;
mod rounds;
mod state;

pub(crate) use batches::Batches;
pub(crate) use state::State;
