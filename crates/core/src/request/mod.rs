//! What happens to a request, whichever version of HTTP brought it.
//!
//! A protocol gives each head to its connection's [`Service`]. It gets back a [`Reply`] to pull
//! the response from and, if more of the body is due, an [`Upload`] to move that along.

mod conditions;
mod delivery;
mod folder;
mod head;
mod in_flight;
mod native;
mod origin;
mod records;
mod refusal;
mod reply;
mod response;
mod routes;
mod service;
mod upload;
mod websocket_handshake;

pub use folder::Folder;
pub(crate) use head::{HostField, RequestHead};
pub(crate) use records::Records;
pub(crate) use reply::{Broken, Head, Piece, Reply, WhenWritten};
pub use routes::{FixedResponse, Routes};
pub(crate) use service::{Dispatcher, Service};
pub(crate) use upload::{BodySource, LAST_INPUT_BYTES, Upload};
