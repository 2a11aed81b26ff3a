//! The end of a port that a native thread holds.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use bytes::Bytes;
use handoff_buffers::Buffer;

use super::layout::{DATA, END, MAX_MESSAGE, MESSAGE_COST, PANIC};
use super::shared::{Link, Shared};
use crate::{Payload, lock};

/// While more input waits, sent messages are held for this long, so that they share a wake-up.
const BATCH: Duration = Duration::from_micros(50);

/// The reason that a [`Port`] could not send or receive a message.
#[derive(Debug, PartialEq, Eq)]
pub enum PortError {
    /// JS has called `end`, and all that it sent has been read. Sending still works.
    Ended,
    /// JS has called `close`, or its thread has ended.
    Closed,
    /// A message of this many bytes is over the limit, and was not sent.
    TooLarge(usize),
}

impl std::fmt::Display for PortError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Ended => write!(f, "JavaScript has sent its last message"),
            Self::Closed => write!(f, "JavaScript has closed the port, or its thread has ended"),
            Self::TooLarge(bytes) => {
                write!(f, "a message of {bytes} bytes is over the 1 GiB limit")
            }
        }
    }
}

impl std::error::Error for PortError {}

/// A native thread's end of a port, which sends and receives messages of bytes. Its calls block
/// until JS acts, so move it off the JS thread. Dropping it ends the port, once JS has received all
/// that was sent.
pub struct Port {
    shared: Arc<Shared>,
    /// The time at which the oldest unflushed message was sent.
    held_since: Option<Instant>,
}

impl Port {
    pub(super) fn new(shared: Arc<Shared>) -> Self {
        Self { shared, held_since: None }
    }

    /// Waits for the next message. A long message is not copied: it is the memory that JS wrote to.
    pub fn recv(&mut self) -> Result<Bytes, PortError> {
        self.wait_for(|link| next_message(link).transpose())?
    }

    /// Returns the next message without blocking, or `None` if no message is waiting.
    pub fn try_recv(&mut self) -> Result<Option<Bytes>, PortError> {
        self.with_link(|link| {
            while link.inbox.is_empty() && link.take_input() {}
            link.flush();
            next_message(link)
        })?
    }

    /// Sends a message, and blocks while JS is a whole window behind. JS is woken at once, unless
    /// more input is waiting, in which case a later call wakes it. So call `flush` before long
    /// work.
    pub fn send(&mut self, message: impl Into<Bytes>) -> Result<(), PortError> {
        let mut message = message.into();
        if message.len() > MAX_MESSAGE as usize {
            return Err(PortError::TooLarge(message.len()));
        }
        if !message.is_unique() && self.with_link(|link| link.pipe.attaches(message.len()))? {
            // JS may write to what it is given, and this thread has more time for a copy than JS.
            message = handoff_buffers::unique_copy(&message);
        }
        let has_more_input = self.wait_for(|link| {
            (link.credit > 0).then(|| {
                link.credit -= message.len() as i64 + i64::from(MESSAGE_COST);
                link.send(DATA, 0, Payload::Owned(std::mem::take(&mut message)));
                !link.inbox.is_empty()
            })
        })?;
        if has_more_input && self.held_since.get_or_insert_with(Instant::now).elapsed() < BATCH {
            return Ok(());
        }
        self.flush()
    }

    /// Sends a message of `length` bytes, which start as zeros and which `fill` writes. The memory
    /// is reused once JS is done with it. The call blocks as `send` does.
    pub fn write(&mut self, length: usize, fill: impl FnOnce(&mut [u8])) -> Result<(), PortError> {
        if length > MAX_MESSAGE as usize {
            return Err(PortError::TooLarge(length));
        }
        let mut buffer = Buffer::with_capacity(length);
        buffer.resize(length, 0);
        fill(&mut buffer);
        self.send(buffer.into_unique())
    }

    /// Wakes JS for all the messages that have been sent.
    pub fn flush(&mut self) -> Result<(), PortError> {
        self.held_since = None;
        self.with_link(|link| link.flush())
    }

    fn with_link<T>(&self, work: impl FnOnce(&mut Link) -> T) -> Result<T, PortError> {
        lock(&self.shared.link).as_mut().map(work).ok_or(PortError::Closed)
    }

    /// Repeats `attempt` until it returns a value. The thread never sleeps with the lock held, so
    /// JS's thread can always cut the link.
    fn wait_for<T>(
        &mut self,
        mut attempt: impl FnMut(&mut Link) -> Option<T>,
    ) -> Result<T, PortError> {
        loop {
            if let Some(result) = self.with_link(&mut attempt)? {
                return Ok(result);
            }
            self.flush()?;
            if self.with_link(|it| !it.take_input() && !it.pipe.lingers() && it.pipe.park())? {
                self.shared.signal.wait();
            }
        }
    }
}

fn next_message(link: &mut Link) -> Result<Option<Bytes>, PortError> {
    match link.read() {
        None if link.js_has_ended => Err(PortError::Ended),
        message => Ok(message),
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        let kind = if std::thread::panicking() { PANIC } else { END };
        self.shared.is_abandoned.store(true, SeqCst);
        let last = |link: &mut Link| {
            link.inbox.clear();
            link.send(kind, link.messages_read & i32::MAX as u32, Payload::Borrowed(&[]));
            link.flush();
        };
        self.with_link(last).ok();
    }
}
