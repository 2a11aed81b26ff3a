//! One channel send and one wake-up for each message, both ways.

use std::cell::Cell;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use super::{Carrier, Deliver, JsCarrier};
use crate::{Frame, Malformed};

pub fn open() -> (NativeEnd, JsEnd) {
    let ((to_js, from_native), (to_native, from_js)) = (mpsc::channel(), mpsc::channel());
    let flushing = Arc::<Mutex<()>>::default();
    let native = NativeEnd { to_js, from_js, unflushed: Cell::new(0), flushing: flushing.clone() };
    (native, JsEnd { from_native, to_native, flushing })
}

pub struct NativeEnd {
    to_js: Sender<Vec<u8>>,
    from_js: Receiver<Vec<u8>>,
    /// Messages whose wake-up waits for the flush. Where the threads share a core, waking JS any
    /// sooner switches between them for nearly every message.
    unflushed: Cell<usize>,
    /// JS waits for this. On a shared core it would otherwise take the core at the first wake-up,
    /// answer one message, and sleep until the next.
    flushing: Arc<Mutex<()>>,
}

impl Carrier for NativeEnd {
    fn send(&self, frame: &Frame<'_>) {
        let mut bytes = Vec::new();
        frame.append_to(&mut bytes);
        self.to_js.send(bytes).ok();
        self.unflushed.update(|count| count + 1);
    }

    fn flush(&self, doorbell: &mut dyn FnMut()) {
        let _flushing = self.flushing.lock();
        (0..self.unflushed.take()).for_each(|_| doorbell());
    }

    fn receive(&self, deliver: Deliver<'_>) -> Result<bool, Malformed> {
        receive_given(&self.from_js, deliver)
    }

    fn park(&self) -> bool {
        self.unflushed.get() == 0
    }
}

/// Delivers the runs of frames that JS handed over by a native call.
pub(super) fn receive_given(
    from_js: &Receiver<Vec<u8>>,
    deliver: Deliver<'_>,
) -> Result<bool, Malformed> {
    from_js.try_iter().try_fold(false, |_, frames| deliver(&frames).map(|()| true))
}

pub struct JsEnd {
    from_native: Receiver<Vec<u8>>,
    to_native: Sender<Vec<u8>>,
    flushing: Arc<Mutex<()>>,
}

impl JsCarrier for JsEnd {
    /// JS's inbox holds the largest frame.
    fn take(&self, inbox: &mut [u8]) -> usize {
        drop(self.flushing.lock());
        let frame = self.from_native.try_recv().unwrap_or_default();
        if let Some(target) = inbox.get_mut(..frame.len()) {
            target.copy_from_slice(&frame);
        }
        frame.len()
    }

    fn give(&self, frames: &[u8]) {
        self.to_native.send(frames.to_vec()).ok();
    }
}
