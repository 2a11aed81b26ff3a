//! Recognises a request's body that is a stream of gRPC or Connect messages.
//!
//! Such a call may last for days, so the limits on a body apply to each of its messages instead.

use http::Version;

use crate::head::RequestHead;

/// The length of a message's prefix: a byte of flags, and then the message's length in four bytes.
const PREFIX_BYTES: usize = 5;

/// Tracks the boundaries between the messages of one gRPC or Connect body, without keeping their
/// content.
pub(crate) struct Messages {
    /// Whether the app has a route for this very gRPC method. Any client can send the content type,
    /// so that alone must not lift the limit on a body's size.
    pub is_declared: bool,
    prefix: Vec<u8>,
    /// The bytes that are still to come of the current message.
    left: usize,
}

impl Messages {
    /// Returns a tracker if the request is a gRPC or Connect stream. Call this only for a body of
    /// unknown length. `route` is the pattern of the route that the request matched.
    pub fn of(head: &RequestHead, path: &[u8], route: Option<&str>) -> Option<Box<Self>> {
        if !matches!(head.version, Version::HTTP_2 | Version::HTTP_3) {
            return None;
        }
        let subtype = head.only_value("content-type")?.strip_prefix(b"application/")?;
        let protocol = subtype.split(|byte| b"+;".contains(byte)).next()?;
        let is_declared = route.is_some_and(|it| it.as_bytes() == path && names_a_method(it));
        matches!(protocol, b"grpc" | b"connect")
            .then(|| Self { is_declared, prefix: Vec::new(), left: 0 }.into())
    }

    pub fn is_between_messages(&self) -> bool {
        self.left == 0 && self.prefix.is_empty()
    }

    /// Moves past `chunk`, and returns the length of the largest message that it announces.
    pub fn advance(&mut self, mut chunk: &[u8]) -> usize {
        let mut largest = 0;
        while !chunk.is_empty() {
            let skipped = self.left.min(chunk.len());
            self.left -= skipped;
            let rest = &chunk[skipped..];
            let (part, rest) = rest.split_at(rest.len().min(PREFIX_BYTES - self.prefix.len()));
            self.prefix.extend_from_slice(part);
            if let [_flags, a, b, c, d] = self.prefix[..] {
                self.left = u32::from_be_bytes([a, b, c, d]) as usize;
                self.prefix.clear();
                largest = largest.max(self.left);
            }
            chunk = rest;
        }
        largest
    }
}

/// Returns whether a path ends in `/package.Service/Method`.
fn names_a_method(path: &str) -> bool {
    let mut segments = path.rsplit('/');
    let (method, service) = (segments.next(), segments.next().and_then(|it| it.rsplit_once('.')));
    let is_name = |name: &str| name.starts_with(|first: char| first.is_ascii_uppercase());
    method.is_some_and(is_name) && service.is_some_and(|(_, name)| is_name(name))
}
