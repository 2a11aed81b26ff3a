//! The calls that JS makes for every message or batch. They are closures, since napi-rs takes a
//! lock and two hash lookups to call a method of a class.

use std::rc::Rc;

use napi::bindgen_prelude::{Function, FunctionCallContext, ToNapiValue, Uint8ArraySlice};
use napi::{Env, Error, Result};
use napi_derive::napi;

use crate::modes::JsEnd;

#[napi(object, object_from_js = false)]
pub struct HotCalls<'env> {
    /// Takes an inbox, and returns the length of the frames that wait.
    pub take: Function<'env, (), u32>,
    /// Takes an outbox, and the length of the frames in it.
    pub give: Function<'env, (), ()>,
    pub wake: Function<'env, (), ()>,
    /// The clock of traces.
    pub now: Function<'env, (), f64>,
}

impl<'env> HotCalls<'env> {
    pub fn new(env: &'env Env, js_end: &Rc<dyn JsEnd>) -> Result<Self> {
        Ok(Self {
            take: bind(env, "take", js_end, |js_end, call| {
                let mut inbox: Uint8ArraySlice = call.get(0)?;
                #[allow(unsafe_code)]
                // SAFETY: the inbox is not shared memory, and no JS runs during this call.
                let inbox = unsafe { inbox.as_mut() };
                Ok(js_end.take(inbox) as u32)
            })?,
            give: bind(env, "give", js_end, |js_end, call| {
                let frames = call.get::<&[u8]>(0)?.get(..call.get::<u32>(1)? as usize);
                js_end.give(frames.ok_or_else(|| Error::from_reason("too long"))?);
                Ok(())
            })?,
            wake: bind(env, "wake", js_end, |js_end, _| {
                js_end.wake();
                Ok(())
            })?,
            now: env.create_function_from_closure("now", |_| Ok(handoff_core::trace::now()))?,
        })
    }
}

fn bind<'env, T: ToNapiValue>(
    env: &'env Env,
    name: &str,
    js_end: &Rc<dyn JsEnd>,
    call: impl Fn(&dyn JsEnd, FunctionCallContext) -> Result<T> + 'static,
) -> Result<Function<'env, (), T>> {
    let js_end = Rc::downgrade(js_end);
    env.create_function_from_closure(name, move |context| match js_end.upgrade() {
        Some(js_end) => call(&*js_end, context),
        None => Err(Error::from_reason("the server has stopped")),
    })
}
