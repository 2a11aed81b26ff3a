//! The part of the pipe that every mode shares: messages to frames and back, and parcels.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bytes::Bytes;
use handoff_core::{Outbox, Server};
use handoff_wire::{Frame, Malformed, Message, Payload, flags, read_messages};

use crate::modes::Carrier;
use crate::spares::Spares;

/// Texts and bodies too long for a frame. Each waits here, in order, for the frame that says to
/// fetch it. That costs one copy, holds up no small message, and has no size limit.
#[derive(Default)]
pub struct Parcels {
    /// The longest text or body that goes in a frame.
    pub inline_limit: usize,
    pub to_js: Queue,
    pub from_js: Queue,
    pub spares: Spares,
}

impl Parcels {
    pub fn new(inline_limit: usize) -> Arc<Self> {
        Arc::new(Self { inline_limit, ..Self::default() })
    }
}

#[derive(Default)]
pub struct Queue(Mutex<VecDeque<Bytes>>);

impl Queue {
    pub fn push(&self, parcel: Bytes) {
        lock(&self.0).push_back(parcel);
    }

    pub fn pop(&self) -> Option<Bytes> {
        lock(&self.0).pop_front()
    }
}

/// The queues here are valid between any two steps, so a panic elsewhere does not spoil them.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The core's end of the pipe.
#[derive(Clone)]
pub struct Pipe {
    pub carrier: Rc<dyn Carrier>,
    pub parcels: Arc<Parcels>,
}

impl Pipe {
    /// Hands a run of frames from JS to the core.
    pub fn deliver(&self, bytes: &[u8], server: &Server) -> Result<(), Malformed> {
        read_messages(bytes, || self.parcels.from_js.pop(), |message| server.receive(message))
    }
}

impl Outbox for Pipe {
    fn send(&self, Message { mut header, mut text, mut body }: Message<'_>) {
        if text.len() > self.parcels.inline_limit {
            self.parcels.to_js.push(Bytes::copy_from_slice(std::mem::take(&mut text)));
            header = header.with(flags::TEXT_APART);
        }
        if body.len() > self.parcels.inline_limit {
            self.parcels.to_js.push(body.into_bytes());
            body = Payload::Borrowed(&[]);
            header = header.with(flags::BODY_APART);
        }
        self.carrier.send(&Frame { header, text, body: &body });
    }
}
