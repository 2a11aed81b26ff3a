//! The Rust parts of the lab, which is the site that `handoff` serves when it is given no app: a
//! transfer route that runs no JS, and a self-signed certificate. Their tests are in
//! packages/lab/test.

#![forbid(unsafe_code)]

mod certificate;
pub mod pattern;
mod transfer;

pub use certificate::{SelfSigned, self_signed};
pub use transfer::CONTROL_ROUTE;
