//! Joins the core to Node: runs it, and carries its messages by one of the handoff modes.

mod engine;
mod hot_calls;
mod io_thread;
mod modes;
mod native_server;
mod options;
mod pipe;
mod running;
mod spares;
mod uv;
