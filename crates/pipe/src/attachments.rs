//! Texts and bodies too long for a frame. Each waits in a queue, in order, for the frame that says
//! to fetch it. That costs one copy at most, holds up no small message, and has no size limit.

use std::collections::VecDeque;
use std::sync::Mutex;

use bytes::Bytes;

use crate::lock;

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
