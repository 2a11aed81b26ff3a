//! Evaluates conditional requests (RFC 9110 section 13), for fixed responses and files.

use std::time::SystemTime;

use headers::{ETag, Header, IfMatch, IfNoneMatch};
use http::header::{ETAG, LAST_MODIFIED};
use http::{HeaderValue, Method, StatusCode};

use crate::head::{RequestHead, ResponseHead};

/// A response's ETag and Last-Modified, which a request's conditions are compared with.
pub(super) struct Validators {
    tag: Option<ETag>,
    modified: Option<SystemTime>,
}

impl Validators {
    pub fn of(response: &ResponseHead) -> Self {
        let tag = response.field(ETAG).and_then(|tag| str::from_utf8(tag).ok()?.parse().ok());
        Self { tag, modified: response.field(LAST_MODIFIED).and_then(date) }
    }

    pub fn are_absent(&self) -> bool {
        self.tag.is_none() && self.modified.is_none()
    }

    /// Returns the status to send in place of the response if a condition fails: 304 or 412.
    pub fn failed_condition(&self, request: &RequestHead) -> Option<StatusCode> {
        let since = |name| Some((request.only_value(name).and_then(date)?, self.modified?));
        let is_as_expected = match tags::<IfMatch>(request) {
            Some(tags) => {
                self.tag.as_ref().map_or(tags.is_any(), |it| tags.precondition_passes(it))
            }
            None => since("if-unmodified-since").is_none_or(|(since, modified)| modified <= since),
        };
        if !is_as_expected {
            return Some(StatusCode::PRECONDITION_FAILED);
        }
        let only_reads = matches!(request.method, Method::GET | Method::HEAD);
        let is_known = match (tags::<IfNoneMatch>(request), &self.tag) {
            (Some(tags), Some(tag)) => !tags.precondition_passes(tag),
            (Some(tags), None) => tags == IfNoneMatch::any(),
            (None, _) => {
                only_reads && since("if-modified-since").is_some_and(|(since, own)| own <= since)
            }
        };
        is_known.then_some(if only_reads {
            StatusCode::NOT_MODIFIED
        } else {
            StatusCode::PRECONDITION_FAILED
        })
    }

    /// Returns whether If-Range lets a range be served. A range of one version must not be joined
    /// to a part of another, so the match has to be exact. A later date is no match.
    pub fn allow_range(&self, request: &RequestHead) -> bool {
        request.values("if-range").all(|value| match date(value) {
            Some(date) => self.modified == Some(date),
            None => {
                let known = str::from_utf8(value).ok().and_then(|tag| tag.parse::<ETag>().ok());
                let mut pair = known.zip(self.tag.as_ref()).into_iter();
                pair.any(|(known, own)| IfMatch::from(known).precondition_passes(own))
            }
        })
    }
}

/// Turns the head of a response with `length` bytes of content into that of a 304, 412 or 416. A
/// 304 still describes the content, since its ETag depends on whether the content would be
/// compressed.
pub(super) fn in_place_of(mut head: ResponseHead, length: u64, status: StatusCode) -> ResponseHead {
    head.set_status(status);
    if status == StatusCode::NOT_MODIFIED {
        head.length = Some(length);
    } else {
        head.length = None;
        remove_content_fields(&mut head);
    }
    head
}

pub(super) fn remove_content_fields(head: &mut ResponseHead) {
    for name in [
        "content-type",
        "content-encoding",
        "content-language",
        "content-digest",
        "content-md5",
        "accept-ranges",
    ] {
        head.headers.remove(name);
    }
}

fn tags<H: Header>(request: &RequestHead) -> Option<H> {
    let values = request.values(H::name().as_str());
    let values: Vec<_> = values.filter_map(|value| HeaderValue::from_bytes(value).ok()).collect();
    H::decode(&mut values.iter()).ok().filter(|_| !values.is_empty())
}

fn date(value: &[u8]) -> Option<SystemTime> {
    httpdate::parse_http_date(str::from_utf8(value).ok()?).ok()
}
