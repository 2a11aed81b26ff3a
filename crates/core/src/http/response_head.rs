//! A response's head, from the text that JS wrote.

use handoff_wire::{Header, flags};
use http::header::{CONTENT_LENGTH, CONTENT_TYPE, TRANSFER_ENCODING};
use http::{HeaderMap, HeaderName, HeaderValue, Response, StatusCode};
use hyper::ext::ReasonPhrase;

use super::Content;

pub(super) const TEXT_TYPE: HeaderValue = HeaderValue::from_static("text/plain;charset=UTF-8");

#[derive(Default)]
pub(crate) struct ResponseHead {
    status: StatusCode,
    reason: Option<Box<ReasonPhrase>>,
    headers: HeaderMap,
    /// Kept out of `headers`, because hyper would trust it over the body's real length.
    declared_length: Option<u64>,
}

/// The text holds something that HTTP cannot carry.
#[derive(Debug)]
pub(crate) struct InvalidHead;

impl<E: std::error::Error> From<E> for InvalidHead {
    fn from(_: E) -> Self {
        Self
    }
}

impl ResponseHead {
    pub fn new(spare_headers: HeaderMap) -> Self {
        Self { status: StatusCode::OK, reason: None, headers: spare_headers, declared_length: None }
    }

    /// Fills in the head from a `Response` message.
    pub fn decode(&mut self, header: Header, mut text: &[u8]) -> Result<(), InvalidHead> {
        self.status = StatusCode::from_u16(header.value.try_into()?)?;
        if self.status.is_informational() && !self.accepts_websocket() {
            return Err(InvalidHead);
        }
        if header.has(flags::TYPE_TEXT) {
            self.headers.insert(CONTENT_TYPE, TEXT_TYPE);
        } else if header.has(flags::TYPE_JSON) {
            self.headers
                .insert(CONTENT_TYPE, const { HeaderValue::from_static("application/json") });
        }
        while !text.is_empty() {
            let end = memchr::memchr(b'\n', text).ok_or(InvalidHead)?;
            let colon = text[..end].iter().position(|&byte| byte == b':').ok_or(InvalidHead)?;
            self.add(&text[..colon], &text[colon + 1..end])?;
            text = &text[end + 1..];
        }
        Ok(())
    }

    pub(super) fn accepts_websocket(&self) -> bool {
        self.status == StatusCode::SWITCHING_PROTOCOLS
    }

    pub(super) fn into_response(mut self, content: Content, is_head: bool) -> Response<Content> {
        if let Some(length) = self.declared_length.filter(|_| is_head || !content.is_whole()) {
            // The map can only be full if the handler set some 24,000 headers.
            self.headers.try_insert(CONTENT_LENGTH, length.into()).ok();
        }
        let mut response = Response::new(content);
        *response.status_mut() = self.status;
        *response.headers_mut() = self.headers;
        if let Some(reason) = self.reason {
            response.extensions_mut().insert(*reason);
        }
        response
    }

    fn add(&mut self, name: &[u8], value: &[u8]) -> Result<(), InvalidHead> {
        if name.is_empty() {
            self.reason = Some(Box::new(value.try_into()?));
            return Ok(());
        }
        match HeaderName::from_bytes(name)? {
            CONTENT_LENGTH => self.declared_length = Some(str::from_utf8(value)?.parse()?),
            // Framing is the server's to choose.
            TRANSFER_ENCODING => {}
            name => _ = self.headers.try_append(name, HeaderValue::from_bytes(value)?)?,
        }
        Ok(())
    }
}
