//! A request's head as the text that JS keeps and parses on demand.

use handoff_wire::{METHODS, flags};
use http::Version;
use http::header::{COOKIE, HOST};
use http::request::Parts;

use crate::connection::Connection;

/// Bytes that `new URL` keeps as they are, in both a path and a query.
const PLAIN: [bool; 256] = {
    let mut table = [false; 256];
    let bytes =
        b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~!$&()*+,;=:@/%?";
    let mut index = 0;
    while index < bytes.len() {
        table[bytes[index] as usize] = true;
        index += 1;
    }
    table
};

/// Replaces `text` with that of a `Request` message, and returns its value and flags.
pub(super) fn encode(head: &Parts, connection: &Connection, text: &mut Vec<u8>) -> (u32, u32) {
    let origin = connection.origin.borrow();
    let target = head.uri.path_and_query().map_or("/", |target| target.as_str()).as_bytes();
    text.clear();
    text.extend_from_slice(origin.as_str().as_bytes());
    if !target.starts_with(b"/") {
        text.push(b'/');
    }
    text.extend_from_slice(target);
    let url_len = text.len() as u32;

    // From HTTP/2 on the host is no header, but apps look for it there.
    if head.version >= Version::HTTP_2 && !head.headers.contains_key(HOST) {
        text.extend_from_slice(b"\nhost:");
        text.extend_from_slice(origin.host().as_bytes());
    }
    // The map yields a name's values together, so a repeat always follows its twin.
    let mut previous = None;
    for (name, value) in &head.headers {
        if previous == Some(name) {
            text.extend_from_slice(if name == COOKIE { b"; " } else { b", " });
        } else {
            text.push(b'\n');
            text.extend_from_slice(name.as_str().as_bytes());
            text.push(b':');
        }
        text.extend_from_slice(value.as_bytes());
        previous = Some(name);
    }

    text.push(b'\n');
    text.extend_from_slice(connection.peer_line.as_bytes());
    let method = METHODS.iter().position(|&known| known == head.method.as_str()).unwrap_or(0);
    if method == 0 {
        text.extend_from_slice(head.method.as_str().as_bytes());
    }
    let plain = origin.is_plain() && is_plain(target);
    (url_len << 8 | method as u32, if plain { flags::PLAIN_URL } else { 0 })
}

fn is_plain(target: &[u8]) -> bool {
    target.iter().enumerate().all(|(index, &byte)| match byte {
        b'/' => !matches!(target[index + 1..], [b'.', ..] | [b'%', b'2', b'e' | b'E', ..]),
        _ => PLAIN[usize::from(byte)],
    })
}
