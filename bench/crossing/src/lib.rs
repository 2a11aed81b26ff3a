//! In every way, another thread gets a copy of the bytes, and JS gets them back in a new buffer.

pub mod scripted;

use std::sync::mpsc;

use handoff_pipe::node::PipeOptions;
use handoff_pipe::port::{Port, PortCalls};
use napi::bindgen_prelude::{Buffer, BufferSlice, Function, ToNapiValue, Unknown};
use napi::threadsafe_function::ThreadsafeFunctionCallMode::NonBlocking;
use napi::{Env, JsValue, Result};
use napi_derive::napi;

/// Up to this size, a copy costs less than a buffer with a finalizer.
const MAX_COPIED: usize = 16 * 1024;

#[napi]
pub fn echo_by_port<'env>(env: &'env Env, options: PipeOptions) -> Result<PortCalls<'env>> {
    let (mut port, calls) = Port::open(env, options)?;
    std::thread::spawn(move || while port.recv().and_then(|it| port.send(it)).is_ok() {});
    Ok(calls)
}

/// Returns the function that sends.
#[napi]
pub fn echo_by_threadsafe_function<'env>(
    env: &'env Env,
    on_message: Function<'_, Unknown<'static>, ()>,
) -> Result<Function<'env, (), ()>> {
    let to_js = on_message
        .build_threadsafe_function::<Vec<u8>>()
        .build_callback(|call| Ok(Echo(call.value)))?;
    let (to_thread, from_js) = mpsc::channel();
    std::thread::spawn(move || from_js.iter().for_each(|it| _ = to_js.call(it, NonBlocking)));
    env.create_function_from_closure("send", move |call| {
        to_thread.send(call.get::<&[u8]>(0)?.to_vec()).ok();
        Ok(())
    })
}

#[napi]
pub async fn echo_by_async_fn(bytes: Buffer) -> Echo {
    Echo(bytes.to_vec())
}

pub struct Echo(Vec<u8>);

impl ToNapiValue for Echo {
    unsafe fn to_napi_value(
        env: napi::sys::napi_env,
        Self(bytes): Self,
    ) -> Result<napi::sys::napi_value> {
        let env = Env::from_raw(env);
        let buffer = match bytes.len() {
            ..=MAX_COPIED => BufferSlice::copy_from(&env, bytes),
            _ => BufferSlice::from_data(&env, bytes),
        };
        Ok(buffer?.raw())
    }
}
