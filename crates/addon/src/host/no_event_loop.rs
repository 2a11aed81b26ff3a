//! Stands in for the host on Node's event loop. On Windows, libuv cannot watch another poller.

use std::rc::Rc;

use handoff_core::{Peer, Runtime};
use handoff_pipe::Pipe;
use napi::bindgen_prelude::Function;
use napi::{Env, Error, Result};

use super::Setup;

/// The stand-in for the host on Node's event loop. It has no values, since `start` always fails.
pub enum EventLoopHost {}

impl EventLoopHost {
    pub fn start(_: Env, _: Setup, _: Pipe, _: &Function<'_, (), ()>) -> Result<Rc<Self>> {
        Err(Error::from_reason("the server cannot join this event loop"))
    }

    pub fn call<T>(&self, _: impl FnOnce(&Runtime, &Rc<Peer>) -> T) -> Option<T> {
        match *self {}
    }

    pub fn wake(&self) {
        match *self {}
    }
}
