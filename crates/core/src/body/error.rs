//! The error type of the bodies that the core sends.

use std::io;

/// The reason why a body cannot be sent to its end. The protocol must then break the body off in a
/// way that the receiver can tell from a normal end.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BodyError {
    #[error("its exchange was aborted")]
    Aborted,
    #[error("its length is not the one that was announced")]
    WrongLength,
    #[error("it was still open when a stop's deadline passed")]
    Overdue,
    #[error(transparent)]
    Io(#[from] io::Error),
}
