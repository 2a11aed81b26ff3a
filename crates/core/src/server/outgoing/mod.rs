//! Prepares responses for their protocols. A protocol polls a [`PendingResponse`] for the head, and
//! then polls the [`ResponseBody`] that comes with the head.

mod body;
mod delivery;
mod pending;
mod receipt;

pub(crate) use body::ResponseBody;
pub(crate) use pending::{OutgoingResponse, PendingResponse, Source, Step, Upgrade, WhenWritten};
