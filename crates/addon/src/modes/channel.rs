//! One channel send and one wake-up for each message, both ways.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, Mutex, mpsc};
use std::task::{Context, Poll, Waker};

use handoff_wire::{Frame, Malformed};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::{Bell, Carrier, Deliver, Doorbell, JsEnd};

pub fn open(doorbell: Doorbell) -> (CoreSide, JsSide) {
    let (to_js, from_core) = mpsc::channel();
    let (to_core, from_js) = FromJs::open();
    let announcing = Arc::<Mutex<()>>::default();
    let core = CoreSide {
        to_js,
        unannounced: Cell::new(0),
        announcing: announcing.clone(),
        pump: RefCell::default(),
        doorbell,
        from_js,
    };
    (core, JsSide { from_core, announcing, to_core })
}

pub struct CoreSide {
    to_js: mpsc::Sender<Vec<u8>>,
    /// Messages whose wake-up waits for the turn's end. Where the threads share a core, waking JS
    /// any sooner switches between them for nearly every request.
    unannounced: Cell<usize>,
    /// JS waits for this. On a shared core it would otherwise take the core at the first wake-up,
    /// answer one message, and sleep until the next.
    announcing: Arc<Mutex<()>>,
    pump: RefCell<Option<Waker>>,
    doorbell: Doorbell,
    from_js: FromJs,
}

impl Carrier for CoreSide {
    fn send(&self, frame: &Frame<'_>) {
        let mut bytes = Vec::new();
        frame.append_to(&mut bytes);
        self.to_js.send(bytes).ok();
        self.unannounced.update(|count| count + 1);
        if let Some(pump) = self.pump.take() {
            pump.wake();
        }
    }

    fn pump(&self, cx: &mut Context<'_>, deliver: Deliver<'_>) -> Result<(), Malformed> {
        self.from_js.drain(cx, deliver)?;
        self.pump.replace(Some(cx.waker().clone()));
        let _announcing = self.announcing.lock();
        (0..self.unannounced.take()).for_each(|_| self.doorbell.ring());
        Ok(())
    }
}

pub struct JsSide {
    from_core: mpsc::Receiver<Vec<u8>>,
    announcing: Arc<Mutex<()>>,
    to_core: UnboundedSender<Vec<u8>>,
}

impl JsEnd for JsSide {
    /// JS's inbox holds the largest frame.
    fn take(&self, inbox: &mut [u8]) -> usize {
        drop(self.announcing.lock());
        let frame = self.from_core.try_recv().unwrap_or_default();
        if let Some(target) = inbox.get_mut(..frame.len()) {
            target.copy_from_slice(&frame);
        }
        frame.len()
    }

    fn give(&self, frames: &[u8]) {
        self.to_core.send(frames.to_vec()).ok();
    }
}

/// Runs of frames that JS handed over by a native call.
pub(super) struct FromJs(RefCell<UnboundedReceiver<Vec<u8>>>);

impl FromJs {
    pub fn open() -> (UnboundedSender<Vec<u8>>, Self) {
        let (sender, receiver) = unbounded_channel();
        (sender, Self(RefCell::new(receiver)))
    }

    pub fn drain(&self, cx: &mut Context<'_>, deliver: Deliver<'_>) -> Result<(), Malformed> {
        while let Poll::Ready(Some(frames)) = self.0.borrow_mut().poll_recv(cx) {
            deliver(&frames)?;
        }
        Ok(())
    }
}
