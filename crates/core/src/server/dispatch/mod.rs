//! Checks each request, whichever version of HTTP brought it, and chooses who answers it.

mod origin;
mod service;

pub(crate) use service::{Dispatched, Dispatcher, Service};
