//! What happens to a request, whichever version of HTTP brought it.
//!
//! A protocol gives each head to its connection's [`Service`]. It gets back a [`Reply`] to pull
//! the response from and, if more of the body is due, an [`Upload`] to move that along.

mod compression;
mod conditions;
mod delivery;
mod file_slots;
mod files;
mod grpc;
mod head;
mod in_flight;
mod native;
mod origin;
mod refusal;
mod reply;
mod response;
mod routes;
mod service;
mod source;
mod upload;
mod websocket_handshake;

pub use files::{Folder, NamedFile, media_type_of};
pub(crate) use head::{HostField, RequestHead, Version};
pub(crate) use reply::{Accepted, Head, Piece, Reply};
pub use routes::{FixedResponse, Handler, Route, Routes};
pub(crate) use service::{Dispatcher, Service};
pub(crate) use source::Broken;
pub(crate) use upload::{BodySource, LAST_INPUT_BYTES, Upload};
pub(crate) use websocket_handshake::Deflate;
