//! Texts and bodies that are too long for a frame. Each attachment waits in a queue, in order, for
//! the frame that says to fetch it. An attachment costs one copy at most, holds up no small
//! message, and has no size limit.

use std::collections::VecDeque;
use std::sync::Mutex;

use bytes::Bytes;

use crate::lock;

/// The queue of attachments for one direction of a pipe. Both ends share it, from any thread.
#[derive(Default)]
pub(crate) struct Attachments(Mutex<VecDeque<Bytes>>);

impl Attachments {
    pub fn push(&self, attachment: Bytes) {
        lock(&self.0).push_back(attachment);
    }

    pub fn pop(&self) -> Option<Bytes> {
        lock(&self.0).pop_front()
    }

    pub fn clear(&self) {
        *lock(&self.0) = VecDeque::new();
    }
}
