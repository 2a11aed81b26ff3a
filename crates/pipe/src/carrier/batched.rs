//! The `batched` carrier. One wake-up delivers all waiting frames to JS in one buffer, and one
//! native call brings back each batch of replies.

use std::cell::RefCell;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use super::{Carrier, Deliver, JsCarrier};
use crate::{Frame, Malformed, lock};

/// The capacity that a buffer may keep after a burst has made it grow.
const KEPT_BYTES: usize = 1024 * 1024;

pub fn open() -> (NativeEnd, JsEnd) {
    let waiting = Arc::<Mutex<Vec<u8>>>::default();
    let (to_native, from_js) = mpsc::channel();
    let native = NativeEnd { unflushed: RefCell::default(), waiting: waiting.clone(), from_js };
    (native, JsEnd { waiting, to_native })
}

/// The native end of the carrier. It collects frames privately, and shows them to JS at each flush.
pub struct NativeEnd {
    unflushed: RefCell<Vec<u8>>,
    /// The flushed frames that JS has yet to take. If there are any, JS has already been woken.
    waiting: Arc<Mutex<Vec<u8>>>,
    from_js: Receiver<Vec<u8>>,
}

impl Carrier for NativeEnd {
    fn send(&self, frame: &Frame<'_>) {
        frame.append_to(&mut self.unflushed.borrow_mut());
    }

    fn flush(&self, doorbell: &mut dyn FnMut()) {
        let mut frames = self.unflushed.borrow_mut();
        if frames.is_empty() {
            return;
        }
        let mut waiting = lock(&self.waiting);
        let js_is_unaware = waiting.is_empty();
        waiting.append(&mut frames);
        drop(waiting);
        frames.shrink_to(KEPT_BYTES);
        if js_is_unaware {
            doorbell();
        }
    }

    fn receive(&self, deliver: Deliver<'_>) -> Result<bool, Malformed> {
        self.from_js.try_iter().try_fold(false, |_, frames| deliver(&frames).map(|()| true))
    }

    fn park(&self) -> bool {
        // Frames from JS need no check here, since JS wakes this end after it gives any.
        self.unflushed.borrow().is_empty()
    }
}

/// The end of the carrier on the JS thread. It copies whole batches of frames in and out.
pub struct JsEnd {
    waiting: Arc<Mutex<Vec<u8>>>,
    to_native: Sender<Vec<u8>>,
}

impl JsCarrier for JsEnd {
    fn take(&self, inbox: &mut [u8]) -> usize {
        let mut waiting = lock(&self.waiting);
        let length = waiting.len();
        if let Some(target) = inbox.get_mut(..length) {
            target.copy_from_slice(&waiting);
            waiting.clear();
            waiting.shrink_to(KEPT_BYTES);
        }
        length
    }

    fn give(&self, frames: &[u8]) {
        self.to_native.send(frames.to_vec()).ok();
    }
}
