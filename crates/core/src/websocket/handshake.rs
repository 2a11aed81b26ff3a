//! The opening handshake (RFC 6455 section 4.2).

use headers::{Connection, HeaderMapExt};
use http::header::{
    CONNECTION, MaxSizeReached, SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION,
    UPGRADE,
};
use http::request::Parts;
use http::{HeaderMap, HeaderValue, Method, Version};
use hyper::upgrade::OnUpgrade;
use tungstenite::handshake::derive_accept_key;

/// Sixteen bytes, in base64.
const KEY_LENGTH: usize = 24;

/// The proof that the server has read a valid handshake.
pub(crate) struct Handshake(Box<HeaderValue>);

impl Handshake {
    pub fn of(request: &Parts) -> Option<Self> {
        // hyper marks a request that has an Upgrade header, and the mark is cheaper to look for.
        request.extensions.get::<OnUpgrade>()?;
        let headers = &request.headers;
        let key = headers.get(SEC_WEBSOCKET_KEY)?;
        let valid = request.method == Method::GET
            && request.version == Version::HTTP_11
            && headers.get(UPGRADE)?.as_bytes().eq_ignore_ascii_case(b"websocket")
            && headers.typed_get::<Connection>()?.contains(UPGRADE)
            && headers.get(SEC_WEBSOCKET_VERSION)? == "13"
            && key.len() == KEY_LENGTH;
        valid.then(|| derive_accept_key(key.as_bytes()).try_into().ok().map(Box::new).map(Self))?
    }

    pub fn accept(self, response: &mut HeaderMap) -> Result<(), MaxSizeReached> {
        response.try_insert(UPGRADE, HeaderValue::from_static("websocket"))?;
        response.try_insert(CONNECTION, HeaderValue::from_static("Upgrade"))?;
        response.try_insert(SEC_WEBSOCKET_ACCEPT, *self.0).map(drop)
    }
}
