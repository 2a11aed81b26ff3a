//! The texts of messages. packages/server/src/wire reads and writes their other ends.

use std::io::Write;
use std::net::SocketAddr;

use crate::{Id, METHODS, packing};

/// The parts of a `Request` message's text: a line of `URL address port slot generation route`, and then the
/// head, byte for byte as it came. For HTTP/2 and 3, the head is written out in HTTP/1's syntax.
pub struct RequestText<'a> {
    /// In pieces.
    pub url: [&'a [u8]; 3],
    /// From [`sender_text`].
    pub sender: &'a str,
    /// 0 stands for none, and is left out.
    pub route: u32,
    pub head: &'a [u8],
    pub method: &'a str,
}

impl RequestText<'_> {
    /// Replaces `text`, and returns the message's value.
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

    /// Replaces `text` with `unrouted`, which `write` made with no route, and adds `route` to it.
    pub fn add_route(unrouted: &[u8], route: u32, text: &mut Vec<u8>) {
        let (line, head) = unrouted.split_at(memchr::memchr(b'\n', unrouted).unwrap_or(0));
        text.clear();
        text.extend_from_slice(line);
        write!(text, " {route}").ok();
        text.extend_from_slice(head);
    }
}

/// Who sent a request, and on which connection. A Unix socket has no address or port.
pub fn sender_text(remote: Option<SocketAddr>, Id { slot, generation }: Id) -> String {
    match remote {
        Some(remote) => format!(" {} {} {slot} {generation}", remote.ip(), remote.port()),
        None => format!("   {slot} {generation}"),
    }
}

/// The parts of a `Call` message's text, which has a line for the first and then the second.
pub struct CallText<'a> {
    /// Calls with the same key may use the same connections. It starts with the URL's scheme.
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

#[derive(Debug, PartialEq, Eq)]
pub struct BadField;

/// Reads the text of a `Response` or of `Trailers`, which is a `name:value` line for each field.
/// Whether HTTP allows their bytes is for the caller to check.
pub fn read_fields(mut text: &[u8]) -> impl Iterator<Item = Result<(&[u8], &[u8]), BadField>> {
    std::iter::from_fn(move || {
        let rest = Some(std::mem::take(&mut text)).filter(|rest| !rest.is_empty())?;
        let Some(end) = memchr::memchr(b'\n', rest) else { return Some(Err(BadField)) };
        text = &rest[end + 1..];
        let colon = rest[..end].iter().position(|&byte| byte == b':').ok_or(BadField);
        Some(colon.map(|colon| (&rest[..colon], &rest[colon + 1..end])))
    })
}
