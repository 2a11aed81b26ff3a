//! The functions by which the lab's JS uses crates/lab.

use handoff_core::NativeRoute;
use napi::bindgen_prelude::External;
use napi::{Error, Result};
use napi_derive::napi;

/// A certificate and its private key, each as PEM.
#[napi(object, object_from_js = false)]
pub struct SelfSigned {
    pub cert: String,
    pub key: String,
}

/// Makes a self-signed certificate for `names`, which are host names and IP addresses.
#[napi(catch_unwind)]
pub fn self_signed(names: Vec<String>) -> Result<SelfSigned> {
    let made = handoff_lab::self_signed(names);
    let made = made.map_err(|error| Error::from_reason(error.to_string()))?;
    Ok(SelfSigned { cert: made.cert, key: made.key })
}

/// Returns the route that answers transfers with no JS, to be passed to a server's `start`.
#[napi]
pub fn control_route() -> External<NativeRoute> {
    External::new(handoff_lab::CONTROL_ROUTE)
}
