//! What is answered without JS: fixed responses, folders and a native route.

use std::collections::BTreeMap;
use std::sync::Arc;

use bytes::Bytes;
use handoff_route::NativeRoute;

use super::Folder;
use super::conditions::{Validators, without_content};
use super::head::RequestHead;
use super::response::Response;
use crate::exchange::ResponseHead;

pub struct FixedResponse {
    head: ResponseHead,
    body: Bytes,
    /// Only a successful response has conditions.
    validators: Option<Validators>,
}

impl FixedResponse {
    /// `head` is the text of a `Response` message. `None` if HTTP cannot carry it.
    pub fn new(status: u32, head: &[u8], body: Bytes) -> Option<Self> {
        let head = ResponseHead::parse(status, 0, head).ok().filter(|_| status >= 200)?;
        let validators = Some(Validators::of(&head)).filter(|it| status < 300 && !it.are_absent());
        Some(Self { head, body, validators })
    }

    pub(super) fn respond(&self, request: &RequestHead<'_>) -> Response {
        let head = self.head.clone();
        match self.validators.as_ref().and_then(|own| own.failed_condition(request)) {
            Some(status) => Response::whole(without_content(head, status), Bytes::new()),
            None => Response::whole(head, self.body.clone()),
        }
    }
}

#[derive(Default)]
pub struct Routes {
    /// By exact path. There are few, so comparing beats hashing.
    pub fixed: BTreeMap<Vec<u8>, FixedResponse>,
    pub folders: Vec<Arc<Folder>>,
    pub native: Option<NativeRoute>,
}

impl Routes {
    /// The folder with the longest prefix of the path.
    pub(super) fn folder(&self, method: &str, path: &[u8]) -> Option<Arc<Folder>> {
        let serves = |folder: &&Arc<Folder>| {
            matches!(method, "GET" | "HEAD") && path.starts_with(folder.prefix().as_bytes())
        };
        self.folders.iter().filter(serves).max_by_key(|folder| folder.prefix().len()).cloned()
    }
}
