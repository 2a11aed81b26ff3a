//! Joins Node's event loop: watching a descriptor, and calling JS from there.

#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::os::fd::RawFd;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;
use std::rc::Rc;

use napi::bindgen_prelude::{Function, FunctionRef};
use napi::{Env, Error, JsValue, Result, sys};

const UV_POLL: c_int = 8;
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
    fn uv_unref(handle: *mut c_void);
    fn uv_close(handle: *mut c_void, closed: unsafe extern "C" fn(*mut c_void));
}

type Callback = Rc<dyn Fn()>;

/// Calls back in each turn of the loop in which a descriptor is readable. It does not keep the
/// process alive, and must be dropped before the descriptor is closed.
pub struct Watch {
    handle: *mut c_void,
    _callback: Box<Callback>,
}

impl Watch {
    pub fn new(env: &Env, descriptor: RawFd, callback: Callback) -> Result<Self> {
        let event_loop = env.get_uv_event_loop()?;
        let failed = || Error::from_reason("the inline handoff cannot join this event loop");
        // SAFETY: the handle gets the memory that libuv asks for, and is initialised before any
        // other use. Its data is boxed, and lives until `drop` has stopped all callbacks.
        unsafe {
            let handle = libc::malloc(uv_handle_size(UV_POLL));
            if handle.is_null() || uv_poll_init(event_loop, handle, descriptor) != 0 {
                libc::free(handle);
                return Err(failed());
            }
            let this = Self { handle, _callback: Box::new(callback) };
            uv_handle_set_data(handle, (&raw const *this._callback).cast_mut().cast());
            uv_unref(handle);
            (uv_poll_start(handle, UV_READABLE, on_readable) == 0)
                .then_some(this)
                .ok_or_else(failed)
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        // SAFETY: it is closed once, on its loop's thread. libuv is done with the memory when it
        // calls `free`, which unlike our own code is still loaded after a Worker has ended.
        unsafe { uv_close(self.handle, libc::free) }
    }
}

extern "C" fn on_readable(handle: *mut c_void, _status: c_int, _events: c_int) {
    // SAFETY: `Watch::new` set the data, and it is cloned in case the callback drops the watch.
    let callback = unsafe { (*uv_handle_get_data(handle).cast::<Callback>()).clone() };
    // The panic has been printed, and must not unwind into libuv.
    catch_unwind(AssertUnwindSafe(|| callback())).ok();
}

/// A JS function that is called as Node calls its own: promises and ticks run before it returns.
pub struct JsCallback {
    env: Env,
    function: FunctionRef<(), ()>,
}

impl JsCallback {
    pub fn new(env: Env, function: &Function<'_, (), ()>) -> Result<Self> {
        Ok(Self { env, function: function.create_ref()? })
    }

    /// Only from the event loop, with no JS on the stack.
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
                // What a tick throws lands here, and belongs to `uncaughtException`.
                if is_pending {
                    sys::napi_get_and_clear_last_exception(env, &mut thrown);
                    sys::napi_fatal_exception(env, thrown);
                }
            }
            sys::napi_close_handle_scope(env, scope);
        }
    }
}
