//! One wake-up delivers all that is waiting, in one buffer, and one call brings back the answers.

use std::cell::RefCell;
use std::sync::{Arc, Mutex};
use std::task::{Context, Waker};

use handoff_wire::{Frame, Malformed};
use tokio::sync::mpsc::UnboundedSender;

use super::channel::FromJs;
use super::{Bell, Carrier, Deliver, Doorbell, JsEnd};
use crate::pipe::lock;

pub fn open(doorbell: Doorbell) -> (CoreSide, JsSide) {
    let waiting = Arc::<Mutex<Vec<u8>>>::default();
    let (to_core, from_js) = FromJs::open();
    let core = CoreSide {
        this_turn: RefCell::default(),
        waiting: waiting.clone(),
        pump: RefCell::default(),
        doorbell,
        from_js,
    };
    (core, JsSide { waiting, to_core })
}

pub struct CoreSide {
    this_turn: RefCell<Vec<u8>>,
    /// When this is not empty, JS has been woken for it.
    waiting: Arc<Mutex<Vec<u8>>>,
    pump: RefCell<Option<Waker>>,
    doorbell: Doorbell,
    from_js: FromJs,
}

impl Carrier for CoreSide {
    fn send(&self, frame: &Frame<'_>) {
        frame.append_to(&mut self.this_turn.borrow_mut());
        if let Some(pump) = self.pump.take() {
            pump.wake();
        }
    }

    fn pump(&self, cx: &mut Context<'_>, deliver: Deliver<'_>) -> Result<(), Malformed> {
        self.from_js.drain(cx, deliver)?;
        self.pump.replace(Some(cx.waker().clone()));
        let mut frames = self.this_turn.borrow_mut();
        if !frames.is_empty() {
            let mut waiting = lock(&self.waiting);
            let js_is_unaware = waiting.is_empty();
            waiting.append(&mut frames);
            drop(waiting);
            if js_is_unaware {
                self.doorbell.ring();
            }
        }
        Ok(())
    }
}

pub struct JsSide {
    waiting: Arc<Mutex<Vec<u8>>>,
    to_core: UnboundedSender<Vec<u8>>,
}

impl JsEnd for JsSide {
    fn take(&self, inbox: &mut [u8]) -> usize {
        let mut waiting = lock(&self.waiting);
        let len = waiting.len();
        if let Some(target) = inbox.get_mut(..len) {
            target.copy_from_slice(&waiting);
            waiting.clear();
        }
        len
    }

    fn give(&self, frames: &[u8]) {
        self.to_core.send(frames.to_vec()).ok();
    }
}
