//! The pipe over Node-API: what packages/pipe passes in, and the calls that it gets back.

#![allow(unsafe_code)]

use std::rc::Rc;
use std::sync::Arc;

use bytes::Bytes;
use handoff_buffers::Buffer;
use napi::bindgen_prelude::{
    ArrayBuffer, BufferSlice, Either, External, ExternalRef, Function, FunctionCallContext,
    ToNapiValue, Uint8Array, Uint8ArraySlice,
};
use napi::threadsafe_function::{ThreadsafeFunction, ThreadsafeFunctionCallMode};
use napi::{Env, Error, JsString, JsValue, Result, Status, check_status, sys};
use napi_derive::napi;

use crate::block::Block;
use crate::loan::{Draft, lend};
use crate::ring::Ring;
use crate::{JsEnd, Pipe};

/// What packages/pipe passes to an addon to open a pipe: the carrier, and how to reach JS.
#[napi(object, object_to_js = false)]
pub struct PipeOptions<'env> {
    pub carrier: String,
    pub inline_limit: u32,
    /// The JS function that reads the waiting messages.
    pub doorbell: Function<'env, (), ()>,
    /// For a ring: a view of a SharedArrayBuffer that holds the ring to JS, then the ring from JS.
    pub memory: Option<Uint8Array>,
}

impl PipeOptions<'_> {
    /// Opens the pipe. A Worker's memory is freed when the Worker ends, so drop the pipe in a
    /// cleanup hook at the latest.
    pub fn open(&mut self) -> Result<(Pipe, JsEnd)> {
        let limit = self.inline_limit as usize;
        match (self.carrier.as_str(), self.memory.take()) {
            ("channel", _) => Ok(Pipe::channel(limit)),
            ("batched", _) => Ok(Pipe::batched(limit)),
            ("ring", Some(memory)) => {
                rings_in(memory).map(|[to, from]| Pipe::ring(to, from, limit))
            }
            (other, _) => Err(Error::from_reason(format!("there is no carrier {other:?}"))),
        }
    }
}

fn rings_in(mut memory: Uint8Array) -> Result<[Ring; 2]> {
    // SAFETY: JS is not running, and the slice is used only for its address and length.
    let whole = std::ptr::from_mut(unsafe { memory.as_mut() });
    let (half, owner) = (whole.len() / 2, Arc::new(memory));
    let ring = |offset| {
        // SAFETY: the halves do not overlap. A SharedArrayBuffer cannot be detached or moved, and
        // each ring holds the reference that keeps it alive.
        unsafe { Ring::from_raw(whole.cast::<u8>().add(offset), half, owner.clone()) }
            .map_err(Error::from_reason)
    };
    Ok([ring(0)?, ring(half)?])
}

/// A handle by which another thread has a JS function called. A call carries no payload, since
/// napi-rs leaks a payload that it cannot deliver. A doorbell does not keep the process alive.
pub struct Doorbell(ThreadsafeFunction<(), (), (), Status, false, true>);

impl Doorbell {
    pub fn new(function: &Function<'_, (), ()>) -> Result<Self> {
        function.build_threadsafe_function().weak::<true>().build().map(Self)
    }

    pub fn ring(&self) {
        // This fails only when the environment is closing, and then no one is left to wake.
        self.0.call((), ThreadsafeFunctionCallMode::NonBlocking);
    }
}

/// A [`Block`] as packages/pipe's `BlockPool` holds it.
#[napi(object, object_from_js = false)]
pub struct NativeBlock<'env> {
    pub memory: ArrayBuffer<'env>,
    pub handle: External<Block>,
}

impl<'env> NativeBlock<'env> {
    /// Returns `None` in a runtime that allows no ArrayBuffer over native memory, such as Electron.
    pub fn new(env: &'env Env, capacity: u32) -> Result<Option<Self>> {
        let block = Block::new(capacity as usize);
        let (start, length) = (block.memory().cast::<u8>(), block.memory().len());
        // SAFETY: the ArrayBuffer holds a clone of the block until it is collected.
        let memory =
            unsafe { ArrayBuffer::from_external(env, start, length, block.clone(), |_, _| ()) }?;
        Ok((memory.as_ptr() == start).then(|| Self { memory, handle: block.into() }))
    }
}

/// The native functions that the pipe's JS half calls. They share ownership of the [`JsEnd`]. They
/// are closures, since napi-rs takes a lock and two hash lookups to call a method of a class.
#[napi(object, object_from_js = false)]
pub struct PipeCalls<'env> {
    /// Copies the waiting frames into the given inbox, and returns their length.
    pub take: Function<'env, (), u32>,
    /// Sends frames. It takes an outbox, the length of the frames in it, and whether to wake the
    /// native end.
    pub give: Function<'env, (), ()>,
    pub wake: Function<'env, (), ()>,
    pub has_own_core: Function<'env, (), bool>,
    /// Calls [`JsEnd::lingers`]. It takes whether JS has read any message since the last call.
    pub lingers: Function<'env, (), bool>,
    /// Returns the next attachment. It takes whether the result may be native memory instead of a
    /// copy.
    pub take_attachment: Function<'env, (), Either<ArrayBuffer<'env>, BufferSlice<'env>>>,
    /// Detaches an ArrayBuffer, which frees its memory without waiting for the garbage collector.
    pub detach: Function<'env, (), ()>,
    /// Takes a length, and returns native memory for JS to write an attachment in.
    pub begin_draft: Function<'env, (), ArrayBuffer<'env>>,
    /// Attaches the buffer that `begin_draft` returned, and detaches it from JS.
    pub attach_draft: Function<'env, (), ()>,
    pub attach_bytes: Function<'env, (), ()>,
    /// Attaches part of a block, with no copy. It takes the block's handle, and the start and
    /// length of the part.
    pub attach_block: Function<'env, (), ()>,
    /// Takes a string and its length, and encodes it straight into the attachment, as UTF-8.
    pub attach_string: Function<'env, (), ()>,
}

impl<'env> PipeCalls<'env> {
    /// `wake` must make the native end run. If that end is on another thread, pass [`JsEnd::wake`].
    pub fn new(env: &'env Env, js_end: JsEnd, wake: impl Fn(&JsEnd) + 'static) -> Result<Self> {
        let (js_end, wake) = (Rc::new(js_end), Rc::new(wake));
        let (wake_after_giving, draft) = (wake.clone(), Rc::new(Draft::default()));
        let draft_to_attach = draft.clone();
        Ok(Self {
            take: bind(env, "take", &js_end, |js_end, call| {
                let mut inbox: Uint8ArraySlice = call.get(0)?;
                // SAFETY: the inbox is not shared memory, and no JS runs during this call.
                Ok(js_end.take(unsafe { inbox.as_mut() }) as u32)
            })?,
            give: bind(env, "give", &js_end, move |js_end, call| {
                let frames = call.get::<&[u8]>(0)?.get(..call.get::<u32>(1)? as usize);
                js_end.give(frames.ok_or_else(|| Error::from_reason("the outbox is shorter"))?);
                if call.get::<bool>(2)? {
                    wake_after_giving(js_end);
                }
                Ok(())
            })?,
            wake: bind(env, "wake", &js_end, move |js_end, _| {
                wake(js_end);
                Ok(())
            })?,
            has_own_core: bind(env, "hasOwnCore", &js_end, |js_end, _| Ok(js_end.has_own_core()))?,
            lingers: bind(
                env,
                "lingers",
                &js_end,
                |js_end, call| Ok(js_end.lingers(call.get(0)?)),
            )?,
            take_attachment: bind(env, "takeAttachment", &js_end, move |js_end, call| {
                let missing = || Error::from_reason("an attachment is missing");
                let may_lend = call.get::<bool>(0)?;
                match js_end.take_attachment().ok_or_else(missing)?.try_into_mut() {
                    // The memory must be aligned for every kind of typed array, which JS may make
                    // at the start of the buffer.
                    Ok(unique) if may_lend && unique.as_ptr().cast::<u64>().is_aligned() => {
                        lend(call.env, unique).map(Either::A)
                    }
                    Ok(unique) => {
                        let copy = BufferSlice::copy_from(call.env, &unique);
                        handoff_buffers::recycle(unique);
                        copy.map(Either::B)
                    }
                    Err(shared) => BufferSlice::copy_from(call.env, shared).map(Either::B),
                }
            })?,
            detach: bind(env, "detach", &js_end, |_, call| call.get::<ArrayBuffer>(0)?.detach())?,
            begin_draft: bind(env, "beginDraft", &js_end, move |_, call| {
                draft.begin(call.env, call.get::<u32>(0)? as usize)
            })?,
            attach_draft: bind(env, "attachDraft", &js_end, move |js_end, call| {
                draft_to_attach.finish(call.get(0)?).map(|written| js_end.attach(written))
            })?,
            attach_bytes: bind(env, "attachBytes", &js_end, |js_end, call| {
                js_end.attach(handoff_buffers::copy(call.get::<&[u8]>(0)?));
                Ok(())
            })?,
            attach_block: bind(env, "attachBlock", &js_end, |js_end, call| {
                let (start, length) = (call.get::<u32>(1)? as usize, call.get::<u32>(2)? as usize);
                // SAFETY: only `BlockPool` writes to a block or gives it out, and it does neither
                // while the block is on loan.
                let loan = unsafe { call.get::<ExternalRef<Block>>(0)?.lend(start, length) };
                js_end.attach(loan.ok_or_else(|| Error::from_reason("the block is shorter"))?);
                Ok(())
            })?,
            attach_string: bind(env, "attachString", &js_end, |js_end, call| {
                js_end.attach(encode(call.get(0)?, call.get::<u32>(1)? as usize)?);
                Ok(())
            })?,
        })
    }
}

/// Encodes `text` as UTF-8. Measuring the encoded length takes nearly as long as writing it, so the
/// first attempt assumes that most of the `length` characters are ASCII.
fn encode(text: JsString<'_>, length: usize) -> Result<Bytes> {
    /// The most bytes that a full buffer leaves unused. Node-API ends the text with a zero, and
    /// leaves out a character that does not fit whole.
    const UNUSED_WHEN_FULL: usize = 4;
    let mut buffer = Buffer::with_capacity(length + length / 8);
    let (value, room, mut written) = (text.value(), buffer.capacity(), 0);
    // SAFETY: the buffer has `room` bytes, and the call initialises the `written` that it reports.
    unsafe {
        let start = buffer.as_mut_ptr().cast();
        check_status!(sys::napi_get_value_string_utf8(
            value.env,
            value.value,
            start,
            room,
            &mut written
        ))?;
        buffer.set_len(written);
    }
    if written + UNUSED_WHEN_FULL < room {
        return Ok(buffer.into_bytes());
    }
    Ok(text.into_utf8()?.into_owned()?.into())
}

fn bind<'env, T: ToNapiValue>(
    env: &'env Env,
    name: &str,
    js_end: &Rc<JsEnd>,
    call: impl Fn(&JsEnd, FunctionCallContext) -> Result<T> + 'static,
) -> Result<Function<'env, (), T>> {
    let js_end = js_end.clone();
    env.create_function_from_closure(name, move |context| call(&js_end, context))
}
