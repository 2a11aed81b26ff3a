//! Serves files as responses, for a folder, a route or a handler.

mod file_body;
mod find;
mod folder;
mod media_type;
mod named;
mod opening;
mod range;
mod slots;
mod snapshots;
mod versions;

pub(crate) use file_body::MAX_SENT_DIRECTLY;
pub use folder::Folder;
pub use media_type::media_type_of;
pub use named::NamedFile;
pub(crate) use opening::NoFile;
pub(crate) use slots::with_slot;
