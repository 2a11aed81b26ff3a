//! What is answered without JS: fixed responses, folders and a native route.

use std::collections::BTreeMap;
use std::sync::Arc;

use bytes::Bytes;
use handoff_wire::{Header, Id, Kind};
use http::header::CONTENT_LENGTH;
use http::request::Parts;
use http::{HeaderMap, Method, Response};

use super::{Content, Folder, NativeRoute, ResponseHead};

pub struct FixedResponse(Response<Bytes>);

impl FixedResponse {
    /// `head` is the text of a `Response` message. `None` if HTTP cannot carry it.
    pub fn new(status: u32, head: &[u8], body: Bytes) -> Option<Self> {
        let mut decoded = ResponseHead::default();
        decoded.decode(Header::new(Kind::Response, Id::default(), status), head).ok()?;
        Some(Self(decoded.into_response(Content::whole(Bytes::new()), false).map(|_| body)))
    }

    pub fn into_headers(self) -> HeaderMap {
        self.0.into_parts().0.headers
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
        let mut response = Response::new(Content::whole(body));
        *response.status_mut() = self.0.status();
        *response.headers_mut() = headers;
        response.extensions_mut().clone_from(self.0.extensions());
        response
    }
}

#[derive(Default)]
pub struct Routes {
    /// By exact path. There are few, so comparing beats hashing.
    pub fixed: BTreeMap<String, FixedResponse>,
    pub folders: Vec<Arc<Folder>>,
    pub native: Option<NativeRoute>,
}

impl Routes {
    /// The folder with the longest prefix of the request's path.
    pub(super) fn folder(&self, request: &Parts) -> Option<Arc<Folder>> {
        let serves = |folder: &&Arc<Folder>| {
            matches!(request.method, Method::GET | Method::HEAD)
                && request.uri.path().starts_with(&folder.prefix)
        };
        self.folders.iter().filter(serves).max_by_key(|folder| folder.prefix.len()).cloned()
    }
}
