//! Runs the core on Node's event loop. The host calls JS directly, between the core's tasks and
//! with a batch of messages at a time.

mod uv;

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::time::{Duration, Instant};

use handoff_core::{Peer, Runtime};
use handoff_pipe::Pipe;
use napi::bindgen_prelude::Function;
use napi::{Env, Result};

use super::core::{Core, Failure, LentPipe, Setup};
use uv::{Callback, JsCallback, Poll, Timer};

/// How long the host may keep Node's event loop after a turn, to serve a lone client's quick
/// requests.
const MAX_STAY: Duration = Duration::from_micros(250);

/// The host that runs a core on the JS thread, from libuv's callbacks. It does not keep the process
/// alive. Dropping it closes its libuv handles and every socket. After a failure its calls do
/// nothing.
pub struct EventLoopHost {
    /// The core and its libuv handles, or `None` once the core has failed.
    guest: RefCell<Option<Rc<Guest>>>,
    failure: Arc<Failure>,
    is_in_turn: Cell<bool>,
}

struct Guest {
    /// The watcher of the engine's descriptor. It is declared before `core` so that it is dropped
    /// first, since the descriptor must outlive it.
    _poll: Poll,
    timer: Timer,
    /// When the timer is set to fire.
    timer_deadline: Cell<Option<Instant>>,
    doorbell: JsCallback,
    core: Core,
    peer: Rc<Peer>,
    pipe: Rc<LentPipe>,
}

impl EventLoopHost {
    pub fn start(
        env: Env,
        setup: Setup,
        pipe: Pipe,
        doorbell: &Function<'_, (), ()>,
    ) -> Result<Rc<Self>> {
        let failure = setup.failure.clone();
        let this = Rc::new(Self { guest: None.into(), failure, is_in_turn: false.into() });
        let callback = |call: fn(&Self)| -> Callback {
            let this = Rc::downgrade(&this);
            Rc::new(move || Weak::upgrade(&this).iter().for_each(|this| call(this)))
        };
        let (core, pipe) = (Core::new(setup)?, Rc::new(LentPipe::on_this_thread(pipe)));
        this.guest.replace(Some(Rc::new(Guest {
            _poll: Poll::new(&env, core.engine.descriptor(), callback(Self::turn))?,
            timer: Timer::new(&env, callback(Self::on_timer))?,
            timer_deadline: None.into(),
            doorbell: JsCallback::new(env, doorbell)?,
            peer: core.attach(pipe.clone()),
            core,
            pipe,
        })));
        Ok(this)
    }

    pub fn call<T>(&self, command: impl FnOnce(&Runtime, &Rc<Peer>) -> T) -> Option<T> {
        self.with_guest(|guest| guest.core.run_command(|core| command(&core.runtime, &guest.peer)))
    }

    /// Has the core handle the messages that JS sends from a timer, or cannot hold until it
    /// returns. Any resulting messages for JS wait, since JS is already on the stack.
    pub fn wake(&self) {
        self.with_guest(|Guest { core, .. }| core.engine.finish_turn(&mut || core.receive()));
    }

    fn on_timer(&self) {
        self.guest.borrow().iter().for_each(|guest| guest.timer_deadline.set(None));
        self.turn();
    }

    fn turn(&self) {
        self.with_guest(|Guest { core, doorbell, pipe, .. }| {
            self.is_in_turn.set(true);
            let mut hand_off = || {
                let mut rings = 0;
                pipe.flush(&mut || rings += 1);
                (0..rings).for_each(|_| doorbell.call());
                // The JS that just ran may have sent a command, which may have failed the core or
                // have already received JS's messages.
                self.failure.cause.get().is_none() && (core.receive() || rings > 0)
            };
            core.engine.turn(false, &mut hand_off);
            // JS hears what was written before any `setImmediate` runs, as in node:http.
            if hand_off() {
                core.engine.finish_turn(&mut hand_off);
            }
            // Node's own timers and I/O wait during this loop, so it is bounded.
            let until = core.engine.handle().now() + MAX_STAY;
            while core.engine.handle().now() < until
                && core.engine.turn_if_reply_comes(&mut hand_off)
            {}
            self.is_in_turn.set(false);
        });
    }

    fn with_guest<T>(&self, work: impl FnOnce(&Guest) -> T) -> Option<T> {
        let guest = self.guest.borrow().clone()?;
        let result = self.failure.guard(|| {
            let result = work(&guest);
            if !self.is_in_turn.get() {
                guest.rest();
            }
            guest.core.check_pipes().map(|()| result)
        });
        if self.failure.cause.get().is_some() {
            self.failure.discard((self.guest.take(), guest));
        }
        result
    }
}

impl Guest {
    /// Returns control to the event loop. Any remaining work waits until Node's timers and other
    /// I/O have had their turn.
    fn rest(&self) {
        let engine = &self.core.engine;
        if !self.pipe.park() {
            engine.waker().wake();
        }
        // The timer moves only to an earlier time. A turn that comes too soon sets it again.
        if let Some(deadline) = engine.rest()
            && self.timer_deadline.get().is_none_or(|set| deadline < set)
        {
            self.timer_deadline.set(Some(deadline));
            self.timer.start(deadline.saturating_duration_since(engine.handle().read_clock()));
        }
    }
}
