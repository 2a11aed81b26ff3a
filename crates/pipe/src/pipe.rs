//! The pipe's two ends, and the work that every carrier shares: turning messages into frames and
//! back.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::task::Waker;
use std::time::Instant;

use bytes::Bytes;

use crate::attachments::Attachments;
use crate::carrier::{self, Carrier, JsCarrier};
use crate::cores::{LastCore, has_time_for_one_core};
use crate::linger::Linger;
use crate::ring::Ring;
use crate::{Frame, Frames, Malformed, Message, Payload, flags, lock};

#[derive(Default)]
struct Shared {
    to_js: Attachments,
    from_js: Attachments,
    waker: Mutex<Option<Waker>>,
    native_core: LastCore,
    js_core: LastCore,
    /// Whether the native end has a thread that can linger. Only then may JS's end linger too.
    may_linger: AtomicBool,
}

/// The native end of a pipe. It can move between threads, but only one thread uses it at a time.
///
/// Its owner repeats these steps: [`send`](Self::send) any number of messages,
/// [`flush`](Self::flush), [`receive`](Self::receive), and sleep if [`park`](Self::park) allows it.
/// An owner with a thread of its own asks [`lingers`](Self::lingers) before it parks.
///
/// Dropping the pipe frees the unread attachments from JS, and JS's wake-ups then do nothing.
pub struct Pipe {
    carrier: Box<dyn Carrier>,
    shared: Arc<Shared>,
    /// The longest text or body that goes in a frame.
    inline_limit: usize,
    linger: RefCell<Linger>,
    is_ring: bool,
}

impl Pipe {
    /// Opens a pipe that makes a tokio mpsc send and a wake-up for each message, and uses a tokio
    /// oneshot for each reply.
    pub fn channel(inline_limit: usize) -> (Self, JsEnd) {
        Self::new(carrier::channel::open(), inline_limit)
    }

    /// Opens a pipe in which one wake-up delivers all waiting messages, and one call brings back
    /// each batch of replies.
    pub fn batched(inline_limit: usize) -> (Self, JsEnd) {
        Self::new(carrier::batched::open(), inline_limit)
    }

    /// Opens a pipe with a ring each way, which JS reads and writes in place. Half a ring must hold
    /// the largest frame.
    pub fn ring(to_js: Ring, from_js: Ring, inline_limit: usize) -> (Self, JsEnd) {
        let (mut pipe, js_end) = Self::new(carrier::ring::open(to_js, from_js), inline_limit);
        pipe.is_ring = true;
        (pipe, js_end)
    }

    fn new(
        (carrier, js): (impl Carrier + 'static, impl JsCarrier + 'static),
        inline_limit: usize,
    ) -> (Self, JsEnd) {
        let (shared, [linger, js_linger]) =
            (Arc::<Shared>::default(), Linger::pair().map(RefCell::new));
        let js_end = JsEnd { carrier: Box::new(js), shared: shared.clone(), linger: js_linger };
        (Self { carrier: Box::new(carrier), shared, inline_limit, linger, is_ring: false }, js_end)
    }

    /// Sets the waker by which JS wakes this end. A wake that comes before a sleep has begun must
    /// still end that sleep.
    pub fn set_waker(&self, waker: Waker) {
        *lock(&self.shared.waker) = Some(waker);
    }

    /// Sends a message, which JS is woken for at the next flush. A long body that is unique, as
    /// `Bytes::is_unique` tells, can reach JS with no copy.
    pub fn send(&self, Message { mut header, mut text, mut body }: Message<'_>) {
        self.linger.borrow_mut().note_work();
        if self.attaches(text.len()) {
            self.shared.to_js.push(handoff_buffers::copy(std::mem::take(&mut text)));
            header = header.with(flags::TEXT_ATTACHED);
        }
        if self.attaches(body.len()) {
            self.shared.to_js.push(body.into_bytes());
            body = Payload::Borrowed(&[]);
            header = header.with(flags::BODY_ATTACHED);
        }
        self.carrier.send(&Frame { header, text, body: &body });
    }

    /// Returns whether a text or body of this length travels as an attachment, outside its frame.
    pub fn attaches(&self, length: usize) -> bool {
        length > self.inline_limit
    }

    /// Rings `doorbell` as often as JS must run to see what was sent. The doorbell must not use
    /// this pipe, so it cannot call JS directly.
    pub fn flush(&self, doorbell: &mut dyn FnMut()) {
        self.shared.native_core.update();
        self.carrier.flush(doorbell);
    }

    /// Delivers the messages that JS has sent, and returns false if there were none. After an error
    /// the pipe must not be used again.
    pub fn receive(&self, mut deliver: impl FnMut(Message<'_>)) -> Result<bool, Malformed> {
        self.carrier.receive(&mut |frames| {
            self.linger.borrow_mut().note_work();
            for frame in Frames(frames) {
                let Frame { header, text, body } = frame?;
                let text = self.part(header.has(flags::TEXT_ATTACHED), text)?;
                let body = self.part(header.has(flags::BODY_ATTACHED), body)?;
                deliver(Message { header, text: &text, body });
            }
            Ok(())
        })
    }

    /// Returns whether a message is likely within microseconds, so that the caller should look
    /// again instead of parking. Call this when there is nothing to do. Lingering lasts 50 µs at
    /// most, and never happens on the processor core that JS is using.
    pub fn lingers(&self) -> bool {
        if !self.is_ring || has_time_for_one_core() {
            return false;
        }
        if !self.shared.may_linger.load(Relaxed) {
            self.shared.may_linger.store(true, Relaxed);
        }
        let lingers =
            self.shared.js_core.is_elsewhere() && self.linger.borrow_mut().goes_on(Instant::now);
        if lingers {
            self.carrier.unpark();
        }
        lingers
    }

    /// Asks JS to wake this end. Returns false if there is more to flush or receive, and the caller
    /// must then not sleep.
    pub fn park(&self) -> bool {
        self.carrier.park()
    }

    fn part<'a>(&self, is_attached: bool, inline: &'a [u8]) -> Result<Payload<'a>, Malformed> {
        if !is_attached {
            return Ok(Payload::Borrowed(inline));
        }
        self.shared.from_js.pop().map(Payload::Owned).ok_or(Malformed("an attachment is missing"))
    }
}

impl Drop for Pipe {
    /// JS's end lives until it is garbage collected, and must not hold memory or a descriptor
    /// meanwhile.
    fn drop(&mut self) {
        self.shared.from_js.clear();
        lock(&self.shared.waker).take();
    }
}

/// The end of a pipe that stays on the JS thread, and that the pipe's JS half calls. It may outlive
/// the [`Pipe`]. With a ring, JS needs neither `take` nor `give`.
pub struct JsEnd {
    carrier: Box<dyn JsCarrier>,
    shared: Arc<Shared>,
    linger: RefCell<Linger>,
}

impl JsEnd {
    /// Copies waiting frames into `inbox` and returns their length. If that is more than `inbox`
    /// holds, nothing was copied.
    pub fn take(&self, inbox: &mut [u8]) -> usize {
        self.carrier.take(inbox)
    }

    /// Passes encoded frames to the native end. Call `wake` afterwards.
    pub fn give(&self, frames: &[u8]) {
        self.carrier.give(frames);
    }

    pub fn wake(&self) {
        lock(&self.shared.waker).iter().for_each(Waker::wake_by_ref);
    }

    /// Returns whether the native end last ran on a different processor core from the caller's.
    pub fn has_own_core(&self) -> bool {
        self.shared.native_core.is_elsewhere()
    }

    /// Does the same as [`Pipe::lingers`], for JS's end. `had_work` tells whether JS has read any
    /// message since the last call.
    pub fn lingers(&self, had_work: bool) -> bool {
        self.shared.js_core.update();
        let linger = &mut *self.linger.borrow_mut();
        if had_work {
            linger.note_work();
        }
        self.shared.may_linger.load(Relaxed) && self.has_own_core() && linger.goes_on(Instant::now)
    }

    pub fn attach(&self, attachment: Bytes) {
        self.shared.from_js.push(attachment);
    }

    pub fn take_attachment(&self) -> Option<Bytes> {
        self.shared.to_js.pop()
    }
}
