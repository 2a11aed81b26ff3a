//! A port's state, which the native thread uses, and which JS's thread must be able to cut off.

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::task::Wake;

use bytes::Bytes;

use super::layout::{CREDIT, DATA, END, MESSAGE_COST, WINDOW};
use crate::{Header, Id, Message, Payload, Pipe, lock};

/// An open port's pipe, with its unread messages and its credit in both directions. It holds JS's
/// memory, so [`Shared::cut`] drops it on JS's thread.
pub(super) struct Link {
    pub pipe: Pipe,
    doorbell: Box<dyn Fn() + Send>,
    pub inbox: VecDeque<Bytes>,
    pub credit: i64,
    pub js_has_ended: bool,
    pub messages_read: u32,
    messages_sent: u32,
    /// The credit that JS has earned, which is saved up so that one message can grant it all.
    earned: u32,
}

impl Link {
    pub fn new(pipe: Pipe, doorbell: Box<dyn Fn() + Send>) -> Self {
        Self {
            pipe,
            doorbell,
            inbox: VecDeque::new(),
            credit: WINDOW.into(),
            js_has_ended: false,
            messages_read: 0,
            messages_sent: 0,
            earned: 0,
        }
    }

    pub fn send(&mut self, kind: u8, value: u32, body: Payload<'_>) {
        // Each message gets a slot of its own, because JS stops to run promise jobs between two
        // messages of one slot.
        self.messages_sent = self.messages_sent.wrapping_add(1);
        let header = Header::new(kind, Id { slot: self.messages_sent, generation: 0 }, value);
        self.pipe.send(Message { header, text: &[], body });
    }

    pub fn flush(&self) {
        self.pipe.flush(&mut || (self.doorbell)());
    }

    /// Receives the messages from JS, and returns false if none came. A malformed frame ends the
    /// input.
    pub fn take_input(&mut self) -> bool {
        let outcome = self.pipe.receive(|Message { header, body, .. }| match header.kind {
            DATA => self.inbox.push_back(body.into_bytes()),
            CREDIT => self.credit += i64::from(header.value),
            END => self.js_has_ended = true,
            _ => {}
        });
        self.js_has_ended |= outcome.is_err();
        outcome.unwrap_or(false)
    }

    pub fn read(&mut self) -> Option<Bytes> {
        let message = self.inbox.pop_front()?;
        self.messages_read = self.messages_read.wrapping_add(1);
        self.earned += message.len() as u32 + MESSAGE_COST;
        if self.earned >= WINDOW / 4 {
            let earned = std::mem::take(&mut self.earned);
            self.send(CREDIT, earned, Payload::Borrowed(&[]));
            self.flush();
        }
        Some(message)
    }
}

/// The state that a port's native thread and JS's thread both hold.
pub(super) struct Shared {
    /// The link, which is `None` once JS has closed the port or JS's thread has ended.
    pub link: Mutex<Option<Link>>,
    pub signal: Arc<Signal>,
    /// Whether the `Port` has been dropped. JS's own wake-ups must then flush the remaining
    /// messages.
    pub is_abandoned: AtomicBool,
}

impl Shared {
    /// Drops the link and wakes the native thread, whose calls then fail. Call this on JS's thread,
    /// since the link holds JS's memory.
    pub fn cut(&self) {
        drop(lock(&self.link).take());
        self.signal.wake_by_ref();
    }
}

/// The signal on which a port's native thread sleeps. A wake that comes before a wait still ends
/// that wait.
#[derive(Default)]
pub(super) struct Signal {
    state: Mutex<Waking>,
    changed: Condvar,
}

#[derive(Default, PartialEq, Eq)]
enum Waking {
    #[default]
    Awake,
    Asleep,
    Woken,
}

impl Signal {
    pub fn wait(&self) {
        let mut state = lock(&self.state);
        while *state != Waking::Woken {
            *state = Waking::Asleep;
            state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        *state = Waking::Awake;
    }
}

impl Wake for Signal {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        let before = std::mem::replace(&mut *lock(&self.state), Waking::Woken);
        // A notification is a system call even when no one waits.
        if before == Waking::Asleep {
            self.changed.notify_one();
        }
    }
}
