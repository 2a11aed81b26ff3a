//! Safe calls into the OpenSSL 3 that the running Node exports to addons.

#![allow(unsafe_code)]

mod error;
mod library;
mod pfx;
mod signature;
mod store;

pub use error::OpenSslError;
pub use pfx::open_pfx;
pub use signature::{Padding, SignatureMethod, verify_signature};
pub use store::{Store, default_security_level};
