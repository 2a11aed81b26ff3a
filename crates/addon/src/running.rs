//! A core that is running, in whichever mode.

use std::net::TcpListener;
use std::rc::Rc;
use std::sync::Arc;

use handoff_core::{Config, Server};
use napi::bindgen_prelude::{Function, Uint8Array};
use napi::{Env, Error, Result};
use napi_derive::napi;

use crate::io_thread::IoThread;
use crate::modes::inline::Inline;
use crate::modes::{Doorbell, JsEnd, batched, channel, ring};
use crate::pipe::Parcels;

#[napi(object, object_to_js = false)]
pub struct PipeOptions<'a> {
    pub mode: String,
    pub inline_limit: u32,
    pub doorbell: Function<'a, (), ()>,
    /// For `ring` and `inline`: a view of a SharedArrayBuffer.
    pub memory: Option<Uint8Array>,
}

enum Host {
    Thread(IoThread),
    EventLoop(Rc<Inline>),
}

/// Fields drop in this order, so the thread has ended before the ring's memory is let go.
pub struct Running {
    host: Host,
    pub js_end: Rc<dyn JsEnd>,
    pub parcels: Arc<Parcels>,
}

impl Running {
    #[allow(unsafe_code)]
    pub fn start(
        env: Env,
        config: Config,
        listener: TcpListener,
        pipe: PipeOptions,
    ) -> Result<Self> {
        let parcels = Parcels::new(pipe.inline_limit as usize);
        let shared = parcels.clone();
        let doorbell =
            || pipe.doorbell.build_threadsafe_function().weak::<true>().build().map(Doorbell);
        let (host, js_end): (_, Rc<dyn JsEnd>) = match (pipe.mode.as_str(), pipe.memory) {
            ("channel", _) => {
                let (core, js) = channel::open(doorbell()?);
                (Host::Thread(IoThread::spawn(config, listener, core, shared)?), Rc::new(js))
            }
            ("batched", _) => {
                let (core, js) = batched::open(doorbell()?);
                (Host::Thread(IoThread::spawn(config, listener, core, shared)?), Rc::new(js))
            }
            ("ring", Some(memory)) => {
                // SAFETY: JS passes shared memory, and `Running` drops the two sides in order.
                let (core, js) = unsafe { ring::open(doorbell()?, memory) }?;
                (Host::Thread(IoThread::spawn(config, listener, core, shared)?), Rc::new(js))
            }
            ("inline", Some(memory)) => {
                // SAFETY: JS passes shared memory.
                let inline = unsafe {
                    Inline::start(env, (config, listener), &pipe.doorbell, memory, shared)
                }?;
                (Host::EventLoop(inline.clone()), inline)
            }
            (mode, _) => return Err(Error::from_reason(format!("no mode {mode}"))),
        };
        Ok(Self { host, js_end, parcels })
    }

    /// Runs `command` where the core is, and waits for it.
    pub fn call<T: Send + 'static>(
        &self,
        command: impl FnOnce(&Rc<Server>) -> T + Send + 'static,
    ) -> Result<T> {
        match &self.host {
            Host::EventLoop(inline) => Ok(inline.call(command)),
            Host::Thread(thread) => thread
                .call(command)
                .ok_or_else(|| Error::from_reason("the server's I/O thread has died")),
        }
    }
}
