//! WebSocket's opening handshake (RFC 6455 section 4.2).

use handoff_wire::Version;
use tungstenite::handshake::derive_accept_key;

use super::head::RequestHead;
use crate::exchange::ResponseHead;
use crate::syntax::lists;

/// The proof that the server has read a valid handshake.
pub(super) struct Handshake(Box<str>);

impl Handshake {
    /// For a request with no body.
    pub fn of(request: &RequestHead<'_>) -> Option<Self> {
        if !request.offers_upgrade || request.method != "GET" || request.version != Version::Http11
        {
            return None;
        }
        let key = request.only_value("sec-websocket-key")?;
        let is_valid = request.values("upgrade").any(|value| lists(value, "websocket"))
            && request.values("connection").any(|value| lists(value, "upgrade"))
            && request.only_value("sec-websocket-version")? == b"13"
            && is_sixteen_bytes_in_base64(key);
        is_valid.then(|| Self(derive_accept_key(key).into()))
    }

    /// These take the place of any that the app has set.
    pub fn accept(self, response: &mut ResponseHead) {
        response.remove(&["upgrade", "sec-websocket-accept"]);
        response.add("upgrade", "websocket");
        response.add("sec-websocket-accept", &*self.0);
    }
}

fn is_sixteen_bytes_in_base64(key: &[u8]) -> bool {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/".contains(byte);
    key.strip_suffix(b"==").is_some_and(|digits| digits.len() == 22 && digits.iter().all(is_digit))
}
