//! A port carries bytes each way between a native thread and JavaScript, with backpressure, on any
//! carrier.

pub mod layout;
#[cfg(feature = "napi")]
mod node;
#[cfg(feature = "napi")]
mod shared;
#[cfg(feature = "napi")]
mod thread_end;

#[cfg(feature = "napi")]
pub use {
    node::PortCalls,
    thread_end::{Port, PortError},
};
