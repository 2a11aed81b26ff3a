//! Checks and answers a WebSocket's opening handshake (RFC 6455 section 4.2).

use http::header::{SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_EXTENSIONS, UPGRADE};
use http::{Method, Version};
use tungstenite::handshake::derive_accept_key;

use crate::head::{RequestHead, ResponseHead};
use crate::syntax::lists;

/// A valid request to open a WebSocket, which is kept until the handler accepts or declines it.
pub(crate) struct Handshake {
    /// The Sec-WebSocket-Accept value, which proves that the server has read the request.
    key: String,
    deflate: Option<Deflate>,
}

/// The terms of permessage-deflate (RFC 7692). Neither side keeps its context between messages.
#[derive(Clone, Copy)]
pub(crate) struct Deflate {
    /// The client's limit on the server's window, if it has one.
    window_bits: Option<u8>,
}

impl Deflate {
    pub fn window_bits(self) -> u8 {
        self.window_bits.unwrap_or(15)
    }

    /// Parses one offer of an extension. Returns `None` for another extension, for an offer that
    /// RFC 7692 section 7 makes invalid, and for a window of 8 bits, which zlib does not have.
    fn of(offer: &[u8]) -> Option<Self> {
        let mut parts = offer.split(|&byte| byte == b';').map(<[u8]>::trim_ascii);
        parts.next().filter(|name| *name == b"permessage-deflate")?;
        let (mut window_bits, mut names) = (None, Vec::new());
        for part in parts {
            let mut halves = part.splitn(2, |&byte| byte == b'=').map(<[u8]>::trim_ascii);
            let name = halves.next().filter(|name| !names.contains(name))?;
            names.push(name);
            match (name, halves.next()) {
                (b"server_max_window_bits", Some(value)) => {
                    window_bits = Some(window_bits_in(value).filter(|&bits| bits > 8)?);
                }
                (b"client_max_window_bits", Some(value)) => _ = window_bits_in(value)?,
                (
                    b"client_max_window_bits"
                    | b"client_no_context_takeover"
                    | b"server_no_context_takeover",
                    None,
                ) => {}
                _ => return None,
            }
        }
        Some(Self { window_bits })
    }
}

/// Parses a number from 8 to 15, with no sign or leading zero, and perhaps in quotes.
fn window_bits_in(value: &[u8]) -> Option<u8> {
    let unquoted = value.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\""));
    match unquoted.unwrap_or(value) {
        [digit @ b'8'..=b'9'] => Some(digit - b'0'),
        [b'1', digit @ b'0'..=b'5'] => Some(10 + (digit - b'0')),
        _ => None,
    }
}

impl Handshake {
    /// Returns the handshake if `request` is a valid one. The caller must check that the request
    /// has no body.
    pub fn of(request: &RequestHead, may_deflate: bool) -> Option<Box<Self>> {
        if request.method != Method::GET || request.version != Version::HTTP_11 {
            return None;
        }
        let key = request.only_value("sec-websocket-key")?;
        let is_valid = request.values("upgrade").any(|value| lists(value, "websocket"))
            && request.values("connection").any(|value| lists(value, "upgrade"))
            && request.only_value("sec-websocket-version")? == b"13"
            && is_sixteen_bytes_in_base64(key);
        let offers = request.values("sec-websocket-extensions").filter(|_| may_deflate);
        let deflate = offers.flat_map(|it| it.split(|&byte| byte == b',')).find_map(Deflate::of);
        is_valid.then(|| Box::new(Self { key: derive_accept_key(key), deflate }))
    }

    /// Adds the handshake's fields to `response`, in place of any that the app has set, and returns
    /// the agreed compression. JS declines compression by giving an empty Sec-WebSocket-Extensions.
    pub fn accept(self, response: &mut ResponseHead) -> Option<Deflate> {
        let is_declined = response.headers.remove(SEC_WEBSOCKET_EXTENSIONS).is_some();
        let deflate = self.deflate.filter(|_| !is_declined);
        response.headers.remove(UPGRADE);
        response.headers.remove(SEC_WEBSOCKET_ACCEPT);
        response.add(UPGRADE, "websocket");
        response.add(SEC_WEBSOCKET_ACCEPT, self.key);
        let limit = deflate?.window_bits.map(|bits| format!("; server_max_window_bits={bits}"));
        let terms = "permessage-deflate; server_no_context_takeover; client_no_context_takeover";
        response.add(SEC_WEBSOCKET_EXTENSIONS, [terms, &limit.unwrap_or_default()].concat());
        deflate
    }
}

fn is_sixteen_bytes_in_base64(key: &[u8]) -> bool {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/".contains(byte);
    key.strip_suffix(b"==").is_some_and(|digits| digits.len() == 22 && digits.iter().all(is_digit))
}
