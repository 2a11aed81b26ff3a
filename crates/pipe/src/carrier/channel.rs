//! The `channel` carrier, which is the design that most addons have: a tokio mpsc send and a
//! wake-up for each message, and a tokio oneshot for its reply. A message from JS that is not a
//! reply, such as more of a body, goes back by a second mpsc.
//!
//! The pipe is ordered, but separate channels are not. So the JS end numbers the frames that it
//! sends, and the native end delivers them in that order.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};

use futures_util::stream::{FuturesUnordered, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;

use super::{Carrier, Deliver, JsCarrier};
use crate::{Frame, Frames, Id, Malformed, flags};

/// The id of a message that awaits a reply, and the oneshot that will carry the reply.
type Awaited = (Id, oneshot::Sender<FromJs>);

/// A frame on its way to JS.
struct ToJs {
    frame: Vec<u8>,
    reply: Option<Awaited>,
}

/// A frame from JS. Frames sort by `number`, which is how many frames JS had sent before.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FromJs {
    number: u64,
    frame: Vec<u8>,
}

pub fn open() -> (NativeEnd, JsEnd) {
    let ((to_js, from_native), (to_native, from_js)) = (unbounded_channel(), unbounded_channel());
    let flushing = Arc::<Mutex<()>>::default();
    let native = NativeEnd {
        to_js,
        from_js: from_js.into(),
        replies: RefCell::default(),
        arrived: RefCell::default(),
        delivered: Cell::new(0),
        unflushed: Cell::new(0),
        flushing: flushing.clone(),
    };
    let (reply_senders, sent) = Default::default();
    (native, JsEnd { from_native: from_native.into(), to_native, reply_senders, sent, flushing })
}

/// The native end of the carrier. It sends each frame at once, but wakes JS only at a flush.
pub struct NativeEnd {
    to_js: UnboundedSender<ToJs>,
    from_js: RefCell<UnboundedReceiver<FromJs>>,
    /// The receivers of the awaited replies. A oneshot's wake-up marks it as ready in this set, so
    /// only the receivers that have a reply are polled.
    replies: RefCell<FuturesUnordered<oneshot::Receiver<FromJs>>>,
    /// The frames that have arrived but have not been delivered, the earliest first.
    arrived: RefCell<BinaryHeap<Reverse<FromJs>>>,
    delivered: Cell<u64>,
    /// The number of messages whose wake-up waits for the flush. Where the threads share a
    /// processor core, waking JS any sooner switches between them for nearly every message.
    unflushed: Cell<usize>,
    /// A lock that is held during a flush, and that JS waits for. On a shared processor core, JS
    /// would otherwise take over at the first wake-up, answer one message, and sleep until the
    /// next.
    flushing: Arc<Mutex<()>>,
}

impl NativeEnd {
    /// Moves every frame that JS has sent into `arrived`. The polls need no waker, because JS wakes
    /// this end after each send.
    fn collect(&self, arrived: &mut BinaryHeap<Reverse<FromJs>>) {
        let (mut replies, mut from_js) = (self.replies.borrow_mut(), self.from_js.borrow_mut());
        while let Poll::Ready(Some(reply)) =
            replies.poll_next_unpin(&mut Context::from_waker(Waker::noop()))
        {
            arrived.extend(reply.ok().map(Reverse));
        }
        arrived.extend(std::iter::from_fn(|| from_js.try_recv().ok()).map(Reverse));
    }
}

impl Carrier for NativeEnd {
    fn send(&self, frame: &Frame<'_>) {
        let mut bytes = Vec::new();
        frame.append_to(&mut bytes);
        let reply = frame.header.has(flags::REPLY).then(|| {
            let (sender, receiver) = oneshot::channel();
            self.replies.borrow().push(receiver);
            (frame.header.id, sender)
        });
        self.to_js.send(ToJs { frame: bytes, reply }).ok();
        self.unflushed.update(|count| count + 1);
    }

    fn flush(&self, doorbell: &mut dyn FnMut()) {
        let _flushing = self.flushing.lock();
        (0..self.unflushed.take()).for_each(|_| doorbell());
    }

    /// A frame that has overtaken an earlier frame waits for a later call, which the earlier
    /// frame's wake-up causes.
    fn receive(&self, deliver: Deliver<'_>) -> Result<bool, Malformed> {
        let (arrived, before) = (&mut *self.arrived.borrow_mut(), self.delivered.get());
        self.collect(arrived);
        while arrived.peek().is_some_and(|Reverse(next)| next.number == self.delivered.get()) {
            self.delivered.update(|count| count + 1);
            arrived.pop().map_or(Ok(()), |Reverse(next)| deliver(&next.frame))?;
        }
        Ok(self.delivered.get() > before)
    }

    fn park(&self) -> bool {
        self.unflushed.get() == 0
    }
}

/// The end of the carrier on the JS thread. It takes and gives one frame a call, and sends each
/// reply through the oneshot of the message that it answers.
pub struct JsEnd {
    from_native: RefCell<UnboundedReceiver<ToJs>>,
    to_native: UnboundedSender<FromJs>,
    /// The oneshot senders, indexed by slot. A message that never gets its reply leaves its sender
    /// here until the slot is reused.
    reply_senders: RefCell<Vec<Option<Awaited>>>,
    sent: Cell<u64>,
    flushing: Arc<Mutex<()>>,
}

impl JsEnd {
    fn reply_sender_for(&self, frame: &[u8]) -> Option<oneshot::Sender<FromJs>> {
        let header = Frames(frame).next()?.ok()?.header;
        let mut senders = self.reply_senders.borrow_mut();
        let waiting =
            senders.get_mut(header.id.slot as usize).filter(|_| header.has(flags::REPLY))?;
        waiting.take_if(|(id, _)| *id == header.id).map(|(_, sender)| sender)
    }
}

impl JsCarrier for JsEnd {
    /// Takes one frame. JS's inbox must hold the largest frame, since a frame that does not fit is
    /// lost.
    fn take(&self, inbox: &mut [u8]) -> usize {
        drop(self.flushing.lock());
        let Ok(ToJs { frame, reply }) = self.from_native.borrow_mut().try_recv() else { return 0 };
        if let Some((id, sender)) = reply {
            let (mut senders, slot) = (self.reply_senders.borrow_mut(), id.slot as usize);
            if senders.len() <= slot {
                senders.resize_with(slot + 1, || None);
            }
            senders[slot] = Some((id, sender));
        }
        if let Some(target) = inbox.get_mut(..frame.len()) {
            target.copy_from_slice(&frame);
        }
        frame.len()
    }

    fn give(&self, frame: &[u8]) {
        let given = FromJs { number: self.sent.replace(self.sent.get() + 1), frame: frame.into() };
        // A send fails only when the native end is gone.
        match self.reply_sender_for(frame) {
            Some(sender) => _ = sender.send(given),
            None => _ = self.to_native.send(given),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Header;

    fn header(slot: u32, generation: u32, flags: u32) -> Header {
        Header::new(1, Id { slot, generation }, 0).with(flags)
    }

    fn ask(native: &NativeEnd, js: &JsEnd, header: Header) {
        native.send(&Frame { header, text: b"", body: b"" });
        assert!(js.take(&mut [0; 64]) > 0);
    }

    fn give(js: &JsEnd, header: Header) {
        let mut bytes = Vec::new();
        Frame { header, text: b"", body: b"" }.append_to(&mut bytes);
        js.give(&bytes);
    }

    fn received(native: &NativeEnd) -> Vec<Header> {
        let mut headers = Vec::new();
        let mut deliver = |bytes: &[u8]| {
            headers.extend(Frames(bytes).map(|frame| frame.unwrap().header));
            Ok(())
        };
        native.receive(&mut deliver).unwrap();
        headers
    }

    #[test]
    fn replies_take_their_oneshots_and_keep_their_place_among_other_messages() {
        let (native, js) = open();
        (0..2).for_each(|slot| ask(&native, &js, header(slot, 0, flags::REPLY)));
        let sent = [
            header(0, 0, 0),
            header(1, 0, flags::REPLY),
            header(1, 0, 0),
            header(0, 0, flags::REPLY),
        ];
        sent.iter().for_each(|&header| give(&js, header));
        assert_eq!(native.from_js.borrow().len(), 2);
        assert_eq!(received(&native), sent);
    }

    #[test]
    fn a_message_with_no_reply_leaves_nothing_once_its_slot_is_used_again() {
        let (native, js) = open();
        (0..100).for_each(|generation| ask(&native, &js, header(0, generation, flags::REPLY)));
        let late = header(0, 5, flags::REPLY);
        give(&js, late);
        assert_eq!(received(&native), [late]);
        assert_eq!(native.replies.borrow().len(), 1);
    }
}
