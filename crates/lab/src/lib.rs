//! The lab's own addon. It is tested through the lab, in packages/lab/test.

pub mod certificate;
mod transfer;

use napi::{Env, Result, Unknown};
use napi_derive::napi;

/// For the server's addon to answer with.
#[napi]
pub fn control_route(env: &Env) -> Result<Unknown<'_>> {
    handoff_route::node::export(env, &transfer::CONTROL_ROUTE)
}
