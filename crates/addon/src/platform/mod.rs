//! What the addon does in its own way on each kind of system.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod own;

pub use own::*;

/// A copy of one of JS's descriptors, which JS may close at any time.
pub fn duplicate(descriptor: i32) -> std::io::Result<handoff_engine::SystemSocket> {
    borrow(descriptor)?.try_clone()
}
