//! The core runs on Node's event loop, and calls JS directly, a batch at a time. Messages lie in
//! the same rings as in `ring`, but a doorbell is only a note to the loop below.

use std::cell::{Cell, OnceCell};
use std::net::TcpListener;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use handoff_core::{Config, Server};
use napi::bindgen_prelude::{Function, Uint8Array};
use napi::{Env, Result};

use super::{Bell, JsEnd, ring};
use crate::engine::Engine;
use crate::pipe::{Parcels, Pipe};
use crate::uv::{JsCallback, Watch};

#[derive(Clone, Default)]
struct JsHasWork(Rc<Cell<bool>>);

impl Bell for JsHasWork {
    fn ring(&self) {
        self.0.set(true);
    }
}

/// Fields drop in this order: the watch before the engine's descriptor, and the rings' memory last.
pub struct Inline {
    watch: OnceCell<Watch>,
    engine: Engine,
    core_side: Rc<ring::CoreSide<JsHasWork>>,
    js_side: ring::JsSide,
    js_has_work: JsHasWork,
    js: JsCallback,
    in_turn: Cell<bool>,
}

impl Inline {
    /// # Safety
    /// `memory` must be a view of a SharedArrayBuffer.
    #[allow(unsafe_code)]
    pub unsafe fn start(
        env: Env,
        (config, listener): (Config, TcpListener),
        doorbell: &Function<'_, (), ()>,
        memory: Uint8Array,
        parcels: Arc<Parcels>,
    ) -> Result<Rc<Self>> {
        let js_has_work = JsHasWork::default();
        // SAFETY: the caller vouches for the memory, and the order of fields for the lifetimes.
        let (core_side, js_side) = unsafe { ring::open(js_has_work.clone(), memory) }?;
        let core_side = Rc::new(core_side);
        let this = Rc::new(Self {
            watch: OnceCell::new(),
            js: JsCallback::new(env, doorbell)?,
            engine: Engine::new(config, listener, Pipe { carrier: core_side.clone(), parcels })?,
            core_side,
            js_side,
            js_has_work,
            in_turn: Cell::new(false),
        });
        let weak = Rc::downgrade(&this);
        let on_ready = Rc::new(move || weak.upgrade().map_or((), |this| this.turn()));
        this.watch.set(Watch::new(&env, this.engine.descriptor(), on_ready)?).ok();
        Ok(this)
    }

    pub fn call<T>(&self, command: impl FnOnce(&Rc<Server>) -> T) -> T {
        self.engine.enter(command)
    }

    /// JS is called between runs of the tasks, and never from inside one.
    fn turn(&self) {
        self.in_turn.set(true);
        let deadline = self.engine.poll_sockets(false);
        self.engine.run_tasks(deadline);
        while self.js_has_work.0.take() {
            // Tells JS that what it writes will be read, with no need to ask.
            self.core_side.unpark();
            self.js.call();
            // The answers get time of their own, however long JS took.
            let for_answers = self.engine.wake_up();
            self.js_side.wake();
            self.engine.run_tasks(for_answers);
            if Instant::now() >= deadline {
                break;
            }
        }
        self.in_turn.set(false);
        self.rest();
    }

    /// What is left waits until timers and other I/O have had their turn.
    fn rest(&self) {
        if !self.engine.try_sleep() || self.js_has_work.0.get() {
            self.engine.ask_for_turn();
        }
    }
}

impl JsEnd for Inline {
    /// For what JS writes outside a turn, as from a timer.
    fn wake(&self) {
        if !self.in_turn.get() {
            let deadline = self.engine.wake_up();
            self.js_side.wake();
            self.engine.run_tasks(deadline);
            self.rest();
        }
    }
}
