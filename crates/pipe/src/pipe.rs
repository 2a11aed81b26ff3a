//! The pipe's two ends, and what every carrier shares: messages to frames and back.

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
    /// The native end has a thread that can linger, so JS's end may linger too.
    may_linger: AtomicBool,
}

/// The native end. Its owner repeats: [`send`](Self::send) any number of messages,
/// [`flush`](Self::flush), [`receive`](Self::receive), and sleep if [`park`](Self::park) allows it.
/// One with a thread of its own asks [`lingers`](Self::lingers) before it parks.
pub struct Pipe {
    carrier: Box<dyn Carrier>,
    shared: Arc<Shared>,
    /// The longest text or body that goes in a frame.
    inline_limit: usize,
    linger: RefCell<Linger>,
    is_ring: bool,
}

impl Pipe {
    /// A tokio mpsc send and a wake-up for each message, and a tokio oneshot for each reply.
    pub fn channel(inline_limit: usize) -> (Self, JsEnd) {
        Self::new(carrier::channel::open(), inline_limit)
    }

    /// One wake-up delivers all that is waiting, and one call brings back the answers.
    pub fn batched(inline_limit: usize) -> (Self, JsEnd) {
        Self::new(carrier::batched::open(), inline_limit)
    }

    /// A ring each way, which JS reads and writes in place. Half a ring must hold the largest frame.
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

    /// How JS wakes this end. A wake must end the next sleep too, if it comes before that began.
    pub fn set_waker(&self, waker: Waker) {
        *lock(&self.shared.waker) = Some(waker);
    }

    /// A long body that is unique, as `Bytes::is_unique` tells, can reach JS with no copy.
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

    /// Whether a text or body of this length goes beside its frame.
    pub fn attaches(&self, length: usize) -> bool {
        length > self.inline_limit
    }

    /// Rings `doorbell` as often as JS must run to see what was sent. The doorbell must not use
    /// this pipe, so it cannot call JS directly.
    pub fn flush(&self, doorbell: &mut dyn FnMut()) {
        self.shared.native_core.update();
        self.carrier.flush(doorbell);
    }

    /// Delivers what JS has sent. False if there was nothing. After an error the pipe is useless.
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

    /// Call when there is nothing to do. True means that a message is likely within microseconds:
    /// look again instead of parking. That lasts 50 µs at most, and never happens on JS's core.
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

    /// Asks JS to wake this end. False means that there is more to flush or receive: do not sleep.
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
    /// JS's end lives until it is collected, and must not hold memory or a descriptor meanwhile.
    fn drop(&mut self) {
        self.shared.from_js.clear();
        lock(&self.shared.waker).take();
    }
}

/// What the pipe's JS half calls. With a ring it needs neither `take` nor `give`.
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

    /// Call `wake` afterwards.
    pub fn give(&self, frames: &[u8]) {
        self.carrier.give(frames);
    }

    pub fn wake(&self) {
        lock(&self.shared.waker).iter().for_each(Waker::wake_by_ref);
    }

    /// Whether the native end last ran on another core than the caller is on.
    pub fn has_own_core(&self) -> bool {
        self.shared.native_core.is_elsewhere()
    }

    /// Does as [`Pipe::lingers`] for JS's end. `had_work` tells whether that has read any message
    /// since the last call.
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
