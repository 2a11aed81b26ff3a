//! A response's head, validated and in the form that every protocol sends from.

use handoff_wire::{flags, read_fields};
use http::header::{CONNECTION, CONTENT_LENGTH, CONTENT_TYPE, TRANSFER_ENCODING};
use http::{HeaderMap, HeaderName, HeaderValue, StatusCode};
use hyper::ext::ReasonPhrase;

use super::spare_maps::empty_map;
use crate::syntax::{decimal, lists};

/// The most fields that a head may have. Past some 6,000, a `HeaderMap` can panic as it grows.
pub(crate) const MAX_FIELDS: usize = 4096;

/// A response's status and fields. The head owns its bytes, so it can be kept, or sent to another
/// thread.
#[derive(Clone)]
pub(crate) struct ResponseHead {
    pub status: StatusCode,
    /// The fields, apart from Content-Length and Transfer-Encoding, since the protocol chooses the
    /// framing.
    pub headers: HeaderMap,
    pub reason: Option<Box<ReasonPhrase>>,
    /// The Content-Length to announce.
    pub length: Option<u64>,
    /// Whether an HTTP/1 connection must close after this response.
    pub closes: bool,
}

/// The error for a head or trailers from JS that hold something that HTTP cannot carry.
#[derive(Debug)]
pub(crate) struct InvalidHead;

impl ResponseHead {
    pub fn new(status: StatusCode) -> Self {
        Self { status, headers: empty_map(), reason: None, length: None, closes: false }
    }

    pub fn for_text(status: StatusCode) -> Self {
        let mut head = Self::new(status);
        head.imply_type(flags::TYPE_TEXT);
        head
    }

    /// Parses the value, flags and text of a `Response` message.
    pub fn parse(status: u32, flags: u32, text: &[u8]) -> Result<Self, InvalidHead> {
        let status = u16::try_from(status).ok().filter(|&code| code == 101 || code >= 200);
        let status = status.and_then(|code| StatusCode::from_u16(code).ok());
        let mut head = Self::new(status.ok_or(InvalidHead)?);
        head.imply_type(flags);
        for field in read_fields(text) {
            let (name, value) = field.or(Err(InvalidHead))?;
            head.add_from_js(name, value).ok_or(InvalidHead)?;
        }
        Ok(head)
    }

    /// Parses the text of a `Trailers` message.
    pub fn parse_trailers(text: &[u8]) -> Result<HeaderMap, InvalidHead> {
        Self::parse(200, 0, text).map(|head| head.headers)
    }

    pub fn field(&self, name: HeaderName) -> Option<&[u8]> {
        self.headers.get(name).map(HeaderValue::as_bytes)
    }

    /// Returns whether any field of this name has `token` among its comma-separated members.
    pub fn lists(&self, name: HeaderName, token: &str) -> bool {
        self.headers.get_all(name).iter().any(|value| lists(value.as_bytes(), token))
    }

    /// Adds a field that the core has made. A value that HTTP cannot carry is left out.
    pub fn add(&mut self, name: HeaderName, value: impl TryInto<HeaderValue>) {
        if let Ok(value) = value.try_into() {
            self.headers.append(name, value);
        }
    }

    pub fn add_unless_present(&mut self, name: HeaderName, value: impl TryInto<HeaderValue>) {
        if !self.headers.contains_key(&name) {
            self.add(name, value);
        }
    }

    /// Replaces the status, and drops any reason phrase, which the app gave for the old status.
    pub fn set_status(&mut self, status: StatusCode) {
        (self.status, self.reason) = (status, None);
    }

    fn imply_type(&mut self, flags: u32) {
        let media_type = match flags & (flags::TYPE_TEXT | flags::TYPE_JSON) {
            0 => return,
            flags::TYPE_JSON => const { HeaderValue::from_static("application/json") },
            _ => const { HeaderValue::from_static("text/plain;charset=UTF-8") },
        };
        self.headers.insert(CONTENT_TYPE, media_type);
    }

    /// Returns `None` if HTTP cannot carry the field.
    fn add_from_js(&mut self, name: &[u8], value: &[u8]) -> Option<()> {
        if name.is_empty() {
            self.reason = Some(Box::new(value.try_into().ok()?));
            return Some(());
        }
        match HeaderName::from_bytes(name).ok().filter(|_| self.headers.len() < MAX_FIELDS)? {
            CONTENT_LENGTH => self.length = Some(decimal(value).filter(|&it| it < u64::MAX)?),
            TRANSFER_ENCODING => {}
            name => {
                self.closes |= name == CONNECTION && lists(value, "close");
                self.headers.append(name, HeaderValue::from_bytes(value).ok()?);
            }
        }
        Some(())
    }
}
