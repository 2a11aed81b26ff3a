//! The addon's functions that concern the whole process, and no one server.

use handoff_core::trace;
use handoff_pipe::node::NativeBlock;
use napi::bindgen_prelude::Function;
use napi::{Env, JsValue, Result, Unknown, sys};
use napi_derive::napi;

#[napi]
pub fn stage_names() -> Vec<&'static str> {
    trace::STAGES.to_vec()
}

#[napi]
pub fn media_type_of(path: String) -> String {
    handoff_core::media_type_of(path.as_ref())
}

/// Returns a function that reads the clock of traces. A closure costs less to call than an export.
#[napi]
pub fn trace_clock(env: &Env) -> Result<Function<'_, (), f64>> {
    env.create_function_from_closure("now", |_| Ok(trace::now()))
}

/// Returns when the clock of traces read 0, in microseconds of Unix time.
#[napi]
pub fn trace_epoch() -> f64 {
    trace::epoch()
}

#[napi]
pub fn create_block(env: &Env, capacity: u32) -> Result<Option<NativeBlock<'_>>> {
    NativeBlock::new(env, capacity)
}

/// Returns how many processor cores the process may use, within its affinity and its container's
/// CPU limit.
#[napi]
pub fn available_cores() -> u32 {
    std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32)
}

/// Has the allocator keep freed memory. This changes the whole process, so only the command line
/// calls it.
#[napi]
pub fn keep_freed_memory() {
    handoff_engine::keep_freed_memory();
}

/// Ends the process without waiting for its threads, or running its exit handlers.
#[napi]
pub fn exit_at_once(code: i32) {
    #[allow(unsafe_code)]
    // SAFETY: `_exit` takes no pointer, and no code of this process runs after it.
    unsafe {
        libc::_exit(code)
    }
}

/// Treats a value as an exception that nothing has caught.
#[napi]
pub fn report_uncaught(env: &Env, thrown: Unknown) {
    #[allow(unsafe_code)]
    // SAFETY: `env` and `thrown` are valid for the length of this call, which is on the
    // environment's thread.
    unsafe {
        sys::napi_fatal_exception(env.raw(), thrown.raw());
    }
}
