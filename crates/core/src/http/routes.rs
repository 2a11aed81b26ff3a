//! Fixed responses, answered without JS.

use std::collections::BTreeMap;

use bytes::Bytes;
use handoff_wire::{Header, Id, Kind};
use http::header::CONTENT_LENGTH;
use http::request::Parts;
use http::{Method, Response};

use super::{Content, ResponseHead};

pub struct FixedResponse(Response<Bytes>);

impl FixedResponse {
    /// `head` is the text of a `Response` message. `None` if HTTP cannot carry it.
    pub fn new(status: u32, head: &[u8], body: Bytes) -> Option<Self> {
        let mut decoded = ResponseHead::default();
        decoded.decode(Header::new(Kind::Response, Id::default(), status), head).ok()?;
        Some(Self(decoded.into_response(Content::new(Bytes::new(), None), false).map(|_| body)))
    }

    pub(super) fn respond(&self, request: Parts) -> Response<Content> {
        let Parts { method, mut headers, .. } = request;
        headers.clear();
        for (name, value) in self.0.headers() {
            headers.append(name, value.clone());
        }
        let mut body = self.0.body().clone();
        if method == Method::HEAD && !body.is_empty() {
            headers.insert(CONTENT_LENGTH, std::mem::take(&mut body).len().into());
        }
        let mut response = Response::new(Content::new(body, None));
        *response.status_mut() = self.0.status();
        *response.headers_mut() = headers;
        response.extensions_mut().clone_from(self.0.extensions());
        response
    }
}

/// By exact path. There are few, so comparing beats hashing.
#[derive(Default)]
pub(crate) struct Routes(BTreeMap<String, FixedResponse>);

impl Routes {
    pub fn new(routes: Vec<(String, FixedResponse)>) -> Self {
        Self(routes.into_iter().collect())
    }

    pub(super) fn find(&self, path: &str) -> Option<&FixedResponse> {
        self.0.get(path)
    }
}
