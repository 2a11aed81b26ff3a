//! The parts of the addon that differ between Unix and Windows.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod own;

pub use own::*;

/// Duplicates one of JS's descriptors, so that JS may close its own at any time.
pub fn duplicate(descriptor: i32) -> std::io::Result<handoff_engine::SystemSocket> {
    borrow(descriptor)?.try_clone()
}
