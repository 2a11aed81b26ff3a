//! Why a body that is being sent cannot go on.

use std::io;

/// The receiver of a body that has failed must be able to tell that from the body's end.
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
