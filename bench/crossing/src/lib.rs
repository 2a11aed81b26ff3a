//! The native threads that `bench:handoff` sends messages to. In each way of crossing, the thread
//! gets bytes that JS cannot change under it, and answers with the same bytes, or with each of them
//! inverted.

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
pub fn echo_by_port<'env>(
    env: &'env Env,
    options: PipeOptions,
    inverts: Option<bool>,
) -> Result<PortCalls<'env>> {
    let (mut port, calls) = Port::open(env, options)?;
    let mut echo = move || match (port.recv()?, inverts) {
        (message, Some(true)) => port.write(message.len(), |answer| {
            answer.iter_mut().zip(&message[..]).for_each(|(to, from)| *to = !from);
        }),
        (message, _) => port.send(message),
    };
    std::thread::spawn(move || while echo().is_ok() {});
    Ok(calls)
}

/// Starts a thread that answers through a ThreadsafeFunction, and returns the function by which JS
/// sends to it.
#[napi]
pub fn echo_by_threadsafe_function<'env>(
    env: &'env Env,
    on_message: Function<'_, Unknown<'static>, ()>,
    inverts: bool,
) -> Result<Function<'env, (), ()>> {
    let to_js = on_message.build_threadsafe_function::<Echo>().build_callback(|it| Ok(it.value))?;
    let (to_thread, from_js) = mpsc::channel();
    std::thread::spawn(move || {
        from_js.iter().for_each(|bytes| _ = to_js.call(Echo::of(bytes, inverts), NonBlocking));
    });
    env.create_function_from_closure("send", move |call| {
        to_thread.send(call.get::<&[u8]>(0)?.to_vec()).ok();
        Ok(())
    })
}

#[napi]
pub async fn echo_by_async_fn(bytes: Buffer, inverts: bool) -> Echo {
    Echo::of(bytes.to_vec(), inverts)
}

/// The bytes of an answer, which reach JS as a Buffer: copied if they are few, and handed over
/// otherwise.
pub struct Echo(Vec<u8>);

impl Echo {
    fn of(mut bytes: Vec<u8>, inverts: bool) -> Self {
        if inverts {
            bytes.iter_mut().for_each(|byte| *byte = !*byte);
        }
        Self(bytes)
    }
}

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
