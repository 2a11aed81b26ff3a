//! Tracks a server's open connections, whichever protocol they speak.

mod error;
mod open;
mod registry;

pub(crate) use error::ConnectionError;
pub(crate) use open::{Channel, Connection, OpenStream, STOP_GRACE};
pub(crate) use registry::Connections;
