//! Joins Node's event loop: watching a descriptor, a timer, and calling JS from their callbacks.

#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::os::fd::RawFd;
use std::ptr::null_mut;
use std::rc::Rc;
use std::time::Duration;

use napi::bindgen_prelude::{Function, FunctionRef};
use napi::{Env, Error, JsValue, Result, sys};

const UV_POLL: c_int = 8;
const UV_TIMER: c_int = 13;
const UV_READABLE: c_int = 1;

unsafe extern "C" {
    safe fn uv_handle_size(kind: c_int) -> usize;
    fn uv_handle_set_data(handle: *mut c_void, data: *mut c_void);
    fn uv_handle_get_data(handle: *const c_void) -> *mut c_void;
    fn uv_poll_init(event_loop: *mut sys::uv_loop_s, handle: *mut c_void, fd: c_int) -> c_int;
    fn uv_poll_start(
        handle: *mut c_void,
        events: c_int,
        call: extern "C" fn(*mut c_void, c_int, c_int),
    ) -> c_int;
    fn uv_timer_init(event_loop: *mut sys::uv_loop_s, handle: *mut c_void) -> c_int;
    fn uv_timer_start(
        handle: *mut c_void,
        call: extern "C" fn(*mut c_void),
        millis: u64,
        repeat: u64,
    ) -> c_int;
    fn uv_unref(handle: *mut c_void);
    fn uv_close(handle: *mut c_void, closed: unsafe extern "C" fn(*mut c_void));
}

/// The function that a libuv handle calls. It must not panic, since a panic cannot unwind through
/// libuv.
pub type Callback = Rc<dyn Fn()>;

/// A libuv handle that does not keep the process alive.
struct Handle {
    raw: *mut c_void,
    _callback: Box<Callback>,
}

impl Handle {
    /// `init` gets memory for a handle of `kind`, and returns libuv's status.
    fn new(
        kind: c_int,
        callback: Callback,
        init: impl FnOnce(*mut c_void) -> c_int,
    ) -> Result<Self> {
        // SAFETY: the handle gets the memory that libuv asks for, and is initialised before any
        // other use. Its data is boxed, and lives until `drop` has stopped all callbacks.
        unsafe {
            let raw = libc::malloc(uv_handle_size(kind));
            if raw.is_null() || init(raw) != 0 {
                libc::free(raw);
                return Err(cannot_join());
            }
            let this = Self { raw, _callback: Box::new(callback) };
            uv_handle_set_data(raw, (&raw const *this._callback).cast_mut().cast());
            uv_unref(raw);
            Ok(this)
        }
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // SAFETY: the handle is closed once, on its loop's thread. libuv is done with the memory
        // when it calls `free`, which unlike the addon's code is still loaded after a Worker has
        // ended.
        unsafe { uv_close(self.raw, libc::free) }
    }
}

fn cannot_join() -> Error {
    Error::from_reason("the server cannot join this event loop")
}

extern "C" fn call_back(handle: *mut c_void) {
    // SAFETY: `Handle::new` set the data, and it is cloned in case the callback drops the handle.
    let callback = unsafe { (*uv_handle_get_data(handle).cast::<Callback>()).clone() };
    callback();
}

/// A libuv watcher that calls back in each turn of the loop in which a descriptor is readable.
/// Dropping it stops the calls, and it must be dropped before the descriptor is closed.
pub struct Poll {
    _handle: Handle,
}

impl Poll {
    pub fn new(env: &Env, descriptor: RawFd, callback: Callback) -> Result<Self> {
        extern "C" fn on_readable(handle: *mut c_void, _status: c_int, _events: c_int) {
            call_back(handle);
        }
        let event_loop = env.get_uv_event_loop()?;
        // SAFETY: the loop is this thread's, and the memory is that of a poll handle.
        let init = |raw| unsafe { uv_poll_init(event_loop, raw, descriptor) };
        let handle = Handle::new(UV_POLL, callback, init)?;
        // SAFETY: the handle is initialised.
        let status = unsafe { uv_poll_start(handle.raw, UV_READABLE, on_readable) };
        (status == 0).then_some(Self { _handle: handle }).ok_or_else(cannot_join)
    }
}

/// A one-shot libuv timer on this thread's loop. It does not keep the process alive, and dropping
/// it cancels the call.
pub struct Timer(Handle);

impl Timer {
    pub fn new(env: &Env, callback: Callback) -> Result<Self> {
        let event_loop = env.get_uv_event_loop()?;
        // SAFETY: the loop is this thread's, and the memory is that of a timer.
        Handle::new(UV_TIMER, callback, |raw| unsafe { uv_timer_init(event_loop, raw) }).map(Self)
    }

    /// Calls back once after `delay`, in place of any earlier request. libuv counts from the start
    /// of its own turn, so the call may come early.
    pub fn start(&self, delay: Duration) {
        // Node 20's libuv would run a timer of 0 ms again at once, and so never get to anything
        // else.
        let millis = (delay.as_micros().div_ceil(1000) as u64).max(1);
        // SAFETY: the handle is an initialised timer that has not been closed.
        unsafe { uv_timer_start(self.0.raw, call_back, millis, 0) };
    }
}

/// A JS function that is called as Node calls its own callbacks: promise jobs and ticks run before
/// the call returns. It stays on the JS thread.
pub struct JsCallback {
    env: Env,
    function: FunctionRef<(), ()>,
}

impl JsCallback {
    pub fn new(env: Env, function: &Function<'_, (), ()>) -> Result<Self> {
        Ok(Self { env, function: function.create_ref()? })
    }

    /// Calls the function. Call this only from the event loop, with no JS on the stack.
    pub fn call(&self) {
        let env = self.env.raw();
        let (mut scope, mut thrown) = (null_mut(), null_mut());
        // SAFETY: this runs on the environment's thread, and every value lives in the scope that
        // is opened and closed here.
        unsafe {
            if sys::napi_open_handle_scope(env, &mut scope) != sys::Status::napi_ok {
                return;
            }
            if let Ok(function) = self.function.borrow_back(&self.env) {
                let function = function.raw();
                let status = sys::napi_make_callback(
                    env,
                    null_mut(),
                    function,
                    function,
                    0,
                    null_mut(),
                    null_mut(),
                );
                let mut is_pending = false;
                if status != sys::Status::napi_ok {
                    sys::napi_is_exception_pending(env, &mut is_pending);
                }
                // An exception that a tick throws lands here, and belongs to `uncaughtException`.
                if is_pending {
                    sys::napi_get_and_clear_last_exception(env, &mut thrown);
                    sys::napi_fatal_exception(env, thrown);
                }
            }
            sys::napi_close_handle_scope(env, scope);
        }
    }
}
