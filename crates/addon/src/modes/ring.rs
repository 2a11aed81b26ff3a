//! A ring each way, in a SharedArrayBuffer. A doorbell rings only for a side that has parked.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::Arc;
use std::task::{Context, Waker};

use atomic_waker::AtomicWaker;
use handoff_wire::ring::{Reader, Ring, Writer};
use handoff_wire::{Frame, Frames, Malformed};
use napi::Error;
use napi::bindgen_prelude::Uint8Array;

use super::{Bell, Carrier, Deliver, JsEnd};

/// `memory` holds the ring to JS, then the ring from JS.
///
/// # Safety
/// `memory` must be a view of a SharedArrayBuffer, and the `JsSide`, which keeps it alive, must
/// outlive the `CoreSide`.
#[allow(unsafe_code)]
pub unsafe fn open<B>(doorbell: B, mut memory: Uint8Array) -> napi::Result<(CoreSide<B>, JsSide)> {
    // SAFETY: JS is not running, and the slice is used only for its address and length.
    let whole = std::ptr::from_mut(unsafe { memory.as_mut() });
    let half = whole.len() / 2;
    let ring = |offset| {
        // SAFETY: the halves do not overlap. A SharedArrayBuffer cannot be detached or moved, and
        // the caller keeps it alive.
        unsafe { Ring::from_raw(whole.cast::<u8>().add(offset), half) }.map_err(Error::from_reason)
    };
    let core_bell = Arc::<AtomicWaker>::default();
    let core = CoreSide {
        to_js: RefCell::new(ToJs {
            ring: Writer::new(ring(0)?),
            backlog: VecDeque::new(),
            unannounced: false,
        }),
        from_js: RefCell::new((Reader::new(ring(half)?), Vec::new())),
        pump: RefCell::default(),
        core_bell: core_bell.clone(),
        doorbell,
    };
    Ok((core, JsSide { core_bell, _memory: memory }))
}

pub struct CoreSide<B> {
    to_js: RefCell<ToJs>,
    /// With the buffer that frames are copied into before they are trusted.
    from_js: RefCell<(Reader, Vec<u8>)>,
    /// Empty while the pump is already due to run.
    pump: RefCell<Option<Waker>>,
    core_bell: Arc<AtomicWaker>,
    doorbell: B,
}

impl<B> CoreSide<B> {
    /// Spares JS the doorbell. The pump must run afterwards.
    pub fn unpark(&self) {
        self.from_js.borrow().0.unpark();
    }
}

impl<B: Bell> Carrier for CoreSide<B> {
    fn send(&self, frame: &Frame<'_>) {
        self.to_js.borrow_mut().push(frame);
        if let Some(pump) = self.pump.take() {
            self.unpark();
            pump.wake();
        }
    }

    fn pump(&self, cx: &mut Context<'_>, deliver: Deliver<'_>) -> Result<(), Malformed> {
        self.pump.take();
        let (reader, frames) = &mut *self.from_js.borrow_mut();
        let received = reader.pop_into(frames)?;
        if received {
            deliver(frames)?;
        }

        self.core_bell.register(cx.waker());
        let js_wants_room = received && reader.claim_wakeup();
        let js_has_work = self.to_js.borrow_mut().end_turn();
        if js_wants_room || js_has_work {
            self.doorbell.ring();
        }
        // After a delivery, look again once its responses are written: more may come meanwhile.
        if received || !reader.park() {
            cx.waker().wake_by_ref();
        } else {
            self.pump.replace(Some(cx.waker().clone()));
        }
        Ok(())
    }
}

struct ToJs {
    ring: Writer,
    /// Frames that did not fit. Credit and the limit on requests bound it.
    backlog: VecDeque<Vec<u8>>,
    unannounced: bool,
}

impl ToJs {
    fn push(&mut self, frame: &Frame<'_>) {
        self.unannounced = true;
        if !self.backlog.is_empty() || !self.ring.try_push(frame) {
            let mut bytes = Vec::new();
            frame.append_to(&mut bytes);
            self.backlog.push_back(bytes);
        }
    }

    /// True if JS must be woken.
    fn end_turn(&mut self) -> bool {
        if !self.backlog.is_empty() {
            self.ring.park();
        }
        while let Some(Ok(frame)) = self.backlog.front().and_then(|bytes| Frames(bytes).next())
            && self.ring.try_push(&frame)
        {
            self.backlog.pop_front();
            self.unannounced = true;
        }
        std::mem::take(&mut self.unannounced) && self.ring.claim_wakeup()
    }
}

pub struct JsSide {
    core_bell: Arc<AtomicWaker>,
    _memory: Uint8Array,
}

impl JsEnd for JsSide {
    fn wake(&self) {
        self.core_bell.wake();
    }
}
