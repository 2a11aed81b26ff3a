//! WebSocket's opening handshake (RFC 6455 section 4.2).

use tungstenite::handshake::derive_accept_key;

use super::head::{RequestHead, Version};
use crate::exchange::ResponseHead;
use crate::syntax::lists;

pub(super) struct Handshake {
    /// The proof that the server has read it.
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

    /// `None` for another extension, or terms that we cannot meet. zlib has no window of 8 bits.
    fn of(offer: &[u8]) -> Option<Self> {
        let mut parts = str::from_utf8(offer).ok()?.split(';').map(str::trim);
        parts.next().filter(|name| *name == "permessage-deflate")?;
        let mut window_bits = None;
        for part in parts {
            let (name, value) = part.split_once('=').unwrap_or((part, ""));
            let bits = value.trim_matches(['"', ' ']).parse().ok();
            match name.trim() {
                "server_max_window_bits" => {
                    window_bits = Some(bits.filter(|it| (9..=15).contains(it))?)
                }
                "client_max_window_bits"
                | "client_no_context_takeover"
                | "server_no_context_takeover" => {}
                _ => return None,
            }
        }
        Some(Self { window_bits })
    }
}

impl Handshake {
    /// For a request with no body.
    pub fn of(request: &RequestHead<'_>, may_deflate: bool) -> Option<Box<Self>> {
        if !request.offers_upgrade || request.method != "GET" || request.version != Version::Http11
        {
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

    /// These take the place of any that the app has set.
    pub fn accept(self, response: &mut ResponseHead) -> Option<Deflate> {
        response.remove(&["upgrade", "sec-websocket-accept"]);
        response.add("upgrade", "websocket");
        response.add("sec-websocket-accept", self.key);
        let limit =
            self.deflate?.window_bits.map(|bits| format!("; server_max_window_bits={bits}"));
        let terms = "permessage-deflate; server_no_context_takeover; client_no_context_takeover";
        response.add("sec-websocket-extensions", [terms, &limit.unwrap_or_default()].concat());
        self.deflate
    }
}

fn is_sixteen_bytes_in_base64(key: &[u8]) -> bool {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/".contains(byte);
    key.strip_suffix(b"==").is_some_and(|digits| digits.len() == 22 && digits.iter().all(is_digit))
}
