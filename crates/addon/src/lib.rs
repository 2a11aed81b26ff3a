//! Joins the core to Node. `native_server` is what JS calls, and `host` is where the core runs.

mod host;
pub mod lab;
pub mod listen;
pub mod metrics;
pub mod native_server;
mod options;
pub mod platform;
pub mod process;
mod routes;
pub mod shared_port;
mod subscribers;
pub mod threads;
pub mod tls;
pub mod trace;
