//! Opens a port over Node-API.

use std::cell::Cell;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex};

use napi::bindgen_prelude::Function;
use napi::{Env, Result};
use napi_derive::napi;

use super::Port;
use super::shared::{Link, Shared, Signal};
use crate::node::{Doorbell, PipeCalls, PipeOptions};
use crate::{JsEnd, lock};

/// The native functions behind a port's JS half. An addon's function that opens a port must return
/// them to JS.
#[napi(object, object_from_js = false)]
pub struct PortCalls<'env> {
    pub pipe: PipeCalls<'env>,
    pub close: Function<'env, (), ()>,
}

impl Port {
    /// Opens a port on JS's thread. When that thread ends, as a Worker's may at any time, the
    /// port's calls begin to fail. Nothing waits for the native thread that holds the port.
    pub fn open<'env>(env: &'env Env, mut options: PipeOptions) -> Result<(Self, PortCalls<'env>)> {
        let ((pipe, js_end), doorbell) = (options.open()?, Doorbell::new(&options.doorbell)?);
        let signal = Arc::<Signal>::default();
        pipe.set_waker(signal.clone().into());
        let link = Mutex::new(Some(Link::new(pipe, Box::new(move || doorbell.ring()))));
        let shared = Arc::new(Shared { link, signal, is_abandoned: false.into() });

        // Cleanup hooks run newest first, so this hook runs before Node tears the doorbell down.
        let hook = Cell::new(Some(env.add_env_cleanup_hook(shared.clone(), |it| it.cut())?));
        let (to_close, to_wake) = (shared.clone(), shared.clone());
        let close = env.create_function_from_closure("close", move |call| {
            to_close.cut();
            hook.take().map_or(Ok(()), |hook| call.env.remove_env_cleanup_hook(hook))
        })?;
        let pipe = PipeCalls::new(env, js_end, move |js_end| wake(&to_wake, js_end))?;
        Ok((Self::new(shared), PortCalls { pipe, close }))
    }
}

fn wake(shared: &Shared, js_end: &JsEnd) {
    js_end.wake();
    // The ring may have had no room for the last messages of a `Port` that has been dropped.
    if shared.is_abandoned.load(SeqCst)
        && let Some(link) = &*lock(&shared.link)
    {
        link.flush();
    }
}
