//! A route that is answered in Rust, with no JS. The lab's addon has one, and lends it to the server's.

#[cfg(feature = "napi")]
pub mod node;

use bytes::Bytes;

#[derive(Clone, Copy)]
pub struct NativeRoute {
    /// The start of the paths that it answers.
    pub prefix: &'static str,
    pub start: fn(&NativeRequest<'_>) -> Box<dyn NativeHandler>,
}

pub struct NativeRequest<'a> {
    pub method: &'a str,
    pub path: &'a [u8],
    /// With its question mark, or empty.
    pub query: &'a [u8],
    /// Gives the first value of a header field.
    pub field: &'a dyn Fn(&str) -> Option<&'a [u8]>,
}

/// It must not panic: one addon cannot catch another's.
pub trait NativeHandler {
    /// Gets each chunk of the request's body until it answers, which it must by the last. The
    /// first call comes at once, and any chunk may be empty.
    fn receive(&mut self, chunk: &[u8], is_last: bool) -> Option<NativeResponse>;
}

pub struct NativeResponse {
    pub status: u16,
    pub fields: Vec<(&'static str, &'static str)>,
    pub length: u64,
    pub body: Box<dyn Iterator<Item = Bytes>>,
}
