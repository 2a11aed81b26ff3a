//! The formats of the texts that messages carry. JS's side of them is in packages/server/src/wire.

use std::io::Write;
use std::net::SocketAddr;

use crate::{Id, METHODS, packing};

/// The parts of a `Request` message's text: a line of `URL address port slot generation route`, and
/// then the head, byte for byte as it came. For HTTP/2 and 3, the head is written out in HTTP/1's
/// syntax.
pub struct RequestText<'a> {
    /// The URL, in pieces that are written one after another.
    pub url: [&'a [u8]; 3],
    /// The client's address and connection, as [`sender_text`] formats them.
    pub sender: &'a str,
    /// The number of the request's route. 0 means no route, and is left out of the text.
    pub route: u32,
    pub head: &'a [u8],
    pub method: &'a str,
}

impl RequestText<'_> {
    /// Replaces the content of `text` with the message's text, and returns the message's value.
    pub fn write(&self, text: &mut Vec<u8>) -> u32 {
        text.clear();
        self.url.iter().for_each(|piece| text.extend_from_slice(piece));
        let url_length = text.len() as u32;
        text.extend_from_slice(self.sender.as_bytes());
        if self.route > 0 {
            write!(text, " {}", self.route).ok();
        }
        text.push(b'\n');
        text.extend_from_slice(self.head);
        let method = METHODS.iter().position(|&known| known == self.method).unwrap_or(0) as u32;
        url_length << packing::URL_LENGTH | method
    }

    /// Replaces the content of `text` with a copy of `unrouted` that has `route` added. `unrouted`
    /// must be a text that `write` made with no route.
    pub fn add_route(unrouted: &[u8], route: u32, text: &mut Vec<u8>) {
        let (line, head) = unrouted.split_at(memchr::memchr(b'\n', unrouted).unwrap_or(0));
        text.clear();
        text.extend_from_slice(line);
        write!(text, " {route}").ok();
        text.extend_from_slice(head);
    }
}

/// Formats the address and port of a request's client, and the id of its connection. For a Unix
/// socket, the address and port are empty.
pub fn sender_text(remote: Option<SocketAddr>, Id { slot, generation }: Id) -> String {
    match remote {
        Some(remote) => format!(" {} {} {slot} {generation}", remote.ip(), remote.port()),
        None => format!("   {slot} {generation}"),
    }
}

/// The parts of a `Call` message's text: a line with the pool key, and then the head.
pub struct CallText<'a> {
    /// A key that starts with the URL's scheme. Calls with the same key may use the same
    /// connections.
    pub pool_key: &'a [u8],
    /// The request's head as HTTP/1 is to send it, with the field that frames its body.
    pub head: &'a [u8],
}

impl<'a> CallText<'a> {
    pub fn read(text: &'a [u8]) -> Self {
        let end = memchr::memchr(b'\n', text).unwrap_or(text.len());
        Self { pool_key: &text[..end], head: text.get(end + 1..).unwrap_or_default() }
    }
}

/// The error for a field's line that has no colon, or no newline at its end.
#[derive(Debug, PartialEq, Eq)]
pub struct BadField;

/// Reads the text of a `Response` or of `Trailers`, which is a `name:value` line for each field.
/// The caller must check that HTTP allows the bytes of each name and value.
pub fn read_fields(mut text: &[u8]) -> impl Iterator<Item = Result<(&[u8], &[u8]), BadField>> {
    std::iter::from_fn(move || {
        let rest = Some(std::mem::take(&mut text)).filter(|rest| !rest.is_empty())?;
        let Some(end) = memchr::memchr(b'\n', rest) else { return Some(Err(BadField)) };
        text = &rest[end + 1..];
        let colon = rest[..end].iter().position(|&byte| byte == b':').ok_or(BadField);
        Some(colon.map(|colon| (&rest[..colon], &rest[colon + 1..end])))
    })
}
