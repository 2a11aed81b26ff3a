//! The `ring` carrier: a ring each way, in shared memory. A doorbell rings only for an end that has
//! parked.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use super::{Carrier, Deliver, JsCarrier};
use crate::ring::{Reader, Ring, Writer};
use crate::{Frame, Frames, Malformed};

pub fn open(to_js: Ring, from_js: Ring) -> (NativeEnd, JsEnd) {
    let native = NativeEnd {
        writer: Writer::new(to_js).into(),
        backlog: RefCell::default(),
        has_unflushed: false.into(),
        reader: Reader::new(from_js).into(),
        received: RefCell::default(),
        has_made_room: false.into(),
    };
    (native, JsEnd)
}

/// The native end of the carrier. It writes the ring to JS, reads the ring from JS, and queues the
/// frames for which the ring has no room.
pub struct NativeEnd {
    writer: RefCell<Writer>,
    /// The frames that did not fit in the ring. The pipe's user must bound them, for example by
    /// credit.
    backlog: RefCell<VecDeque<Vec<u8>>>,
    has_unflushed: Cell<bool>,
    reader: RefCell<Reader>,
    /// A private copy of the frames from JS, which cannot be trusted while they are in shared
    /// memory.
    received: RefCell<Vec<u8>>,
    has_made_room: Cell<bool>,
}

impl NativeEnd {
    fn move_backlog(&self, writer: &mut Writer, backlog: &mut VecDeque<Vec<u8>>) {
        writer.park();
        while let Some(Ok(frame)) = backlog.front().and_then(|bytes| Frames(bytes).next())
            && writer.try_push(&frame)
        {
            backlog.pop_front();
            self.has_unflushed.set(true);
        }
        if backlog.is_empty() {
            *backlog = VecDeque::new();
        }
    }
}

impl Carrier for NativeEnd {
    fn send(&self, frame: &Frame<'_>) {
        if !self.has_unflushed.replace(true) {
            // This end is awake, so JS need not ring the doorbell for its replies.
            self.reader.borrow().unpark();
        }
        let mut backlog = self.backlog.borrow_mut();
        if !backlog.is_empty() || !self.writer.borrow_mut().try_push(frame) {
            let mut bytes = Vec::new();
            frame.append_to(&mut bytes);
            backlog.push_back(bytes);
        }
    }

    fn flush(&self, doorbell: &mut dyn FnMut()) {
        let (mut writer, mut backlog) = (self.writer.borrow_mut(), self.backlog.borrow_mut());
        if !backlog.is_empty() {
            self.move_backlog(&mut writer, &mut backlog);
        }
        let js_has_work = self.has_unflushed.take() && writer.claim_wakeup();
        let js_wants_room = self.has_made_room.take() && self.reader.borrow().claim_wakeup();
        if js_has_work || js_wants_room {
            self.reader.borrow().unpark();
            doorbell();
        }
    }

    fn receive(&self, deliver: Deliver<'_>) -> Result<bool, Malformed> {
        let frames = &mut *self.received.borrow_mut();
        if !self.reader.borrow_mut().pop_into(frames)? {
            return Ok(false);
        }
        self.has_made_room.set(true);
        deliver(frames).map(|()| true)
    }

    fn park(&self) -> bool {
        // JS wakes this end only once when it has made room, and the host may not flush at that
        // wake-up. So the backlog moves here too.
        let mut backlog = self.backlog.borrow_mut();
        if !backlog.is_empty() {
            self.move_backlog(&mut self.writer.borrow_mut(), &mut backlog);
        }
        // The reader parks even with work left, since an end on JS's own thread cannot look again
        // by itself.
        self.reader.borrow().park() && !self.has_unflushed.get() && !self.has_made_room.get()
    }

    fn unpark(&self) {
        self.reader.borrow().unpark();
    }
}

/// The end of the carrier on the JS thread. It does nothing, since JS uses the rings directly.
pub struct JsEnd;

impl JsCarrier for JsEnd {}
