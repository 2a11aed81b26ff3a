//! A response on its way out. A protocol polls a [`PendingResponse`] for the head, and then the
//! [`ResponseBody`] that comes with that.

mod body;
mod delivery;
mod pending;
mod receipt;

pub(crate) use body::ResponseBody;
pub(crate) use pending::{OutgoingResponse, PendingResponse, Source, Step, Upgrade, WhenWritten};
