//! The methods of a server that has several JS threads. One thread starts the core, and the others
//! join it.

use std::sync::Arc;

use handoff_core::Claims;
use napi::bindgen_prelude::{ArrayBuffer, Utf16String};
use napi::{Env, Error, Result};
use napi_derive::napi;

use crate::native_server::NativeServer;

#[napi]
impl NativeServer {
    /// Returns the number by which other threads join this core.
    #[napi(catch_unwind)]
    pub fn share(&self) -> Option<u32> {
        self.with_thread_host(|host| host.share())
    }

    /// Returns the index by which the core knows this thread.
    #[napi(catch_unwind)]
    pub fn peer_index(&self) -> Option<u32> {
        self.call_core(|_, peer| peer.index() as u32)
    }

    /// Makes this thread eligible for a seat, and returns the memory of its [`Claims`].
    #[napi(catch_unwind)]
    pub fn begin_claims<'env>(&self, env: &'env Env) -> Result<ArrayBuffer<'env>> {
        let claims = Arc::<Claims>::default();
        let start = Arc::as_ptr(&claims).cast_mut().cast::<u8>();
        #[allow(unsafe_code)]
        // SAFETY: the ArrayBuffer holds a clone until it is collected. The words are atomics, for
        // which any value is valid, and JS uses them by `Atomics`.
        let memory = unsafe {
            ArrayBuffer::from_external(env, start, Claims::BYTES, claims.clone(), |_, _| ())
        }?;
        if memory.as_ptr() != start {
            return Err(Error::from_reason("this runtime lets no addon share memory with JS"));
        }
        self.call_core(|runtime, peer| runtime.server().map(|it| it.add_thread(peer, claims)));
        Ok(memory)
    }

    /// Has this thread get requests from now on. A thread that had the seat before finishes its own
    /// requests, and stops.
    #[napi(catch_unwind)]
    pub fn take_seat(&self, seat: u16) {
        self.call_core(move |runtime, peer| runtime.server().map(|it| it.seat_thread(peer, seat)));
    }

    /// Gives up on a thread that is stuck, without waiting for it to end.
    #[napi(catch_unwind)]
    pub fn evict(&self, peer_index: u32) {
        self.call_core(move |runtime, _| runtime.remove_peer(peer_index as usize));
    }

    #[napi(catch_unwind)]
    pub fn add_subscribers(&self, topic: Utf16String, change: i64) {
        self.with_thread_host(|host| host.subscribers.add(&topic, change));
    }

    #[napi(catch_unwind)]
    pub fn subscribers_elsewhere(&self, topic: Utf16String) -> i64 {
        self.with_thread_host(|host| host.subscribers.elsewhere(&topic)).unwrap_or(0)
    }
}
