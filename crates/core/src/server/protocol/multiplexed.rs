//! What HTTP/2 and HTTP/3 share: converting heads to and from the `http` crate's types, and running
//! a stream's two directions.

use std::future::poll_fn;
use std::pin::pin;
use std::task::{Context, Poll};

use handoff_buffers::Buffer;
use http::header::{
    CONNECTION, CONTENT_LENGTH, DATE, EXPECT, HOST, TE, TRANSFER_ENCODING, UPGRADE,
};
use http::request::Parts;
use http::{HeaderMap, HeaderName, HeaderValue, Response, StatusCode, Version};

use super::date;
use crate::head::{HostField, RequestHead, ResponseHead, recycle, version_name};
use crate::syntax::{decimal, lists};

/// A connection's receive window before any of its uploads has been read.
const FIRST_CONNECTION_WINDOW: usize = 1024 * 1024;

/// The error for a stream that cannot go on. The stream must be reset, so that its client can tell
/// the failure from a normal end.
pub(super) struct Reset;

impl<E: std::error::Error> From<E> for Reset {
    fn from(_: E) -> Self {
        Self
    }
}

/// Returns how much a client may send ahead once `read` bytes of its uploads have reached a reader.
/// The window grows faster than slow start does, so only a client whose uploads are not read
/// notices it.
pub(super) fn connection_window(max: u32, read: usize) -> usize {
    read.saturating_mul(4).saturating_add(FIRST_CONNECTION_WINDOW).min(max as usize)
}

/// Writes a request's head out in HTTP/1's syntax, which is how JS reads every head.
pub(super) fn to_request_head(request: Parts, version: Version) -> RequestHead {
    let Parts { method, uri, headers, .. } = request;
    let target = uri.path_and_query().map_or("", |target| target.as_str());
    let authority = uri.authority().map(|authority| authority.as_str().as_bytes());
    let mut text = Buffer::from(method.as_str().as_bytes());
    let target_start = text.len() + 1;
    let mut write = |pieces: &[&[u8]]| pieces.iter().for_each(|it| text.extend_from_slice(it));
    write(&[" ", target, " ", version_name(version), "\r\n"].map(str::as_bytes));
    let mut hosts = headers.get_all(HOST).into_iter().map(HeaderValue::as_bytes);
    let host = match (authority, hosts.next(), hosts.next()) {
        (None, None, _) => HostField::Missing,
        (None, Some(_), None) => HostField::Single,
        (Some(authority), None, _) => {
            // HTTP/2 and HTTP/3 need no Host field, but apps look for one.
            write(&[b"host: ", authority, b"\r\n"]);
            HostField::Single
        }
        (Some(authority), Some(host), None) if is_same_host(authority, host, uri.scheme_str()) => {
            HostField::Single
        }
        _ => HostField::Ambiguous,
    };
    let mut expects_continue = false;
    for (name, value) in &headers {
        write(&[name.as_str().as_bytes(), b": ", value.as_bytes(), b"\r\n"]);
        expects_continue |= name == EXPECT && lists(value.as_bytes(), "100-continue");
    }
    write(&[b"\r\n"]);
    recycle(headers);
    let target = target_start..target_start + target.len();
    RequestHead { text, method, target, version, host, expects_continue }
}

/// Returns whether `:authority` and Host agree, as RFC 9113 section 8.3.1 asks. A proxy may have
/// routed by one of them, while the app reads the other.
fn is_same_host(authority: &[u8], host: &[u8], scheme: Option<&str>) -> bool {
    let default_port: &[u8] = if scheme == Some("https") { b":443" } else { b":80" };
    let [authority, host] = [authority, host].map(|it| it.strip_suffix(default_port).unwrap_or(it));
    authority.eq_ignore_ascii_case(host)
}

/// Runs a stream's two directions, of which either may end first. A reset ends both.
pub(super) async fn both_ways(
    mut upload: impl FnMut(&mut Context<'_>) -> Poll<()>,
    responding: impl Future<Output = Result<(), Reset>>,
) -> Result<(), Reset> {
    let (mut responding, mut has_uploaded, mut has_responded) = (pin!(responding), false, false);
    poll_fn(|cx| {
        has_uploaded = has_uploaded || upload(cx).is_ready();
        has_responded = has_responded || responding.as_mut().poll(cx)?.is_ready();
        if has_uploaded && has_responded { Poll::Ready(Ok(())) } else { Poll::Pending }
    })
    .await
}

pub(super) fn declared_length(headers: &HeaderMap) -> Option<u64> {
    decimal(headers.get(CONTENT_LENGTH)?.as_bytes())
}

pub(super) fn continue_response() -> Response<()> {
    let mut response = Response::new(());
    *response.status_mut() = StatusCode::CONTINUE;
    response
}

pub(super) fn to_response(head: ResponseHead) -> Response<()> {
    let mut headers = without_http1_fields(head.headers);
    if let Some(length) = head.length {
        headers.insert(CONTENT_LENGTH, length.into());
    }
    headers.entry(DATE).or_insert_with(date::header_value);
    let mut response = Response::new(());
    (*response.status_mut(), *response.headers_mut()) = (head.status, headers);
    response
}

pub(super) fn without_http1_fields(mut fields: HeaderMap) -> HeaderMap {
    while let Some(name) = fields.keys().find(|name| is_for_http1(name)).cloned() {
        fields.remove(name);
    }
    fields
}

/// Returns whether a field is specific to HTTP/1 connections. RFC 9113 section 8.2.2 and RFC 9114
/// section 4.2 forbid such fields.
pub(super) fn is_for_http1(name: &HeaderName) -> bool {
    matches!(*name, CONNECTION | UPGRADE | TE | TRANSFER_ENCODING)
        || matches!(name.as_str(), "keep-alive" | "proxy-connection")
}
