//! What tells files apart on every system.

use std::time::SystemTime;

/// Tells one file from another, and from its own earlier contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileIdentity {
    pub volume: u64,
    pub number: u64,
    /// Of its content or its attributes. Tools that copy or unpack a file do not set this time.
    pub changed: SystemTime,
    /// How many names it has. Removing or replacing one of them also sets `changed`.
    pub links: u64,
}
