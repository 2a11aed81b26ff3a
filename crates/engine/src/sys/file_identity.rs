//! The identity of a file, in a form that every system can supply.

use std::time::SystemTime;

/// The facts that tell one file from another, and from its own earlier contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileIdentity {
    pub volume: u64,
    pub number: u64,
    /// The time of the last change to the file's content or attributes. Programs that copy or
    /// unpack a file do not set this time.
    pub changed: SystemTime,
    /// How many names the file has. Removing or replacing one of them also sets `changed`.
    pub links: u64,
}
