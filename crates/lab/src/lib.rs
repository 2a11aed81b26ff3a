//! What the lab needs in Rust. It is tested through the lab, in packages/lab/test.

#![forbid(unsafe_code)]

mod certificate;
pub mod pattern;
mod transfer;

pub use certificate::{Certificate, self_signed};
pub use transfer::CONTROL_ROUTE;
