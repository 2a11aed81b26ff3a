//! What the lab does in Rust. It is tested through the lab, in packages/lab/test.

#![forbid(unsafe_code)]

mod certificate;
pub mod pattern;
mod transfer;

pub use certificate::{SelfSigned, self_signed};
pub use transfer::CONTROL_ROUTE;
