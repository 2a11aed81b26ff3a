//! Bodies on their way to JS and from it. Credit paces both, so that neither side holds much.

mod error;
mod from_js;
mod incoming;
mod to_js;

pub(crate) use error::BodyError;
pub(crate) use from_js::BodyFromJs;
pub(crate) use incoming::{IncomingBody, MAX_INPUT_AFTER_CLOSE, NoBody, poll_data, size_hint};
pub(crate) use to_js::BodyToJs;
