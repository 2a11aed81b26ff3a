//! Shares the state of a request's body with its response, which needs it to send "100 Continue"
//! and to decide whether the connection must close.

use std::cell::Cell;
use std::rc::Rc;

/// The bytes of an unread body that are taken in after the response, to keep the connection.
pub(super) const DRAIN_BYTES: u64 = 1024 * 1024;

/// Where a request's body stood when the request was dispatched.
pub(crate) enum UploadStatus {
    /// The request has no body, or all of it has been passed on.
    Complete,
    /// Nothing will read the body.
    Ignored,
    Uploading(Rc<Progress>),
}

/// How far an upload has come, which the upload and its response share. One task polls the upload
/// and then the response, so a change here needs no wake-up.
pub(crate) struct Progress {
    /// The bytes that are still due. It is `None` if the client declared no length, or the upload
    /// has failed.
    pub(super) remaining: Cell<Option<u64>>,
    pub(super) continuation: Cell<Continuation>,
}

/// Whether a request's "100 Continue" waits for a reader, is due, or needs no more action.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Continuation {
    AwaitsReader,
    Due,
    SentOrUnwanted,
}

impl UploadStatus {
    /// Returns true, once, when "100 Continue" must be sent.
    pub fn take_continue(&self) -> bool {
        let Self::Uploading(progress) = self else { return false };
        let is_due = progress.continuation.get() == Continuation::Due;
        if is_due {
            progress.continuation.set(Continuation::SentOrUnwanted);
        }
        is_due
    }

    /// Returns whether the connection must close, because the rest of the body may never be out of
    /// the next request's way. `is_abandoned` says that the handler has finished, and is not
    /// reading.
    pub fn forces_close(&self, is_abandoned: bool) -> bool {
        match self {
            Self::Complete => false,
            Self::Ignored => true,
            Self::Uploading(progress) => {
                let is_too_long = progress.remaining.get().unwrap_or(u64::MAX) > DRAIN_BYTES;
                progress.continuation.get() == Continuation::AwaitsReader
                    || (is_abandoned && is_too_long)
            }
        }
    }
}
