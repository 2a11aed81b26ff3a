//! One wake-up delivers all that is waiting, in one buffer, and one call brings back the answers.

use std::cell::RefCell;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use super::{Carrier, Deliver, JsCarrier};
use crate::{Frame, Malformed, lock};

/// What a buffer keeps of the room that a burst gave it.
const KEPT_BYTES: usize = 1024 * 1024;

pub fn open() -> (NativeEnd, JsEnd) {
    let waiting = Arc::<Mutex<Vec<u8>>>::default();
    let (to_native, from_js) = mpsc::channel();
    let native = NativeEnd { unflushed: RefCell::default(), waiting: waiting.clone(), from_js };
    (native, JsEnd { waiting, to_native })
}

pub struct NativeEnd {
    unflushed: RefCell<Vec<u8>>,
    /// When this is not empty, JS has been woken for it.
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
        self.unflushed.borrow().is_empty()
    }
}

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
