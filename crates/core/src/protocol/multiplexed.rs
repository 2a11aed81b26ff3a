//! What HTTP/2 and HTTP/3 share: heads to and from the `http` crate's types, and a stream's task.

use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll};

use http::header::{
    CONNECTION, CONTENT_LENGTH, CONTENT_TYPE, DATE, EXPECT, HOST, TE, TRANSFER_ENCODING, UPGRADE,
};
use http::request::Parts;
use http::{HeaderMap, HeaderName, HeaderValue, Response, StatusCode};

use super::date;
use crate::exchange::ResponseHead;
use crate::request::{BodySource, Broken, HostField, Reply, RequestHead, Service, Upload, Version};
use crate::syntax::{decimal, lists};

/// A connection's receive window before any of its uploads has been read.
const FIRST_CONNECTION_WINDOW: usize = 1024 * 1024;

/// What a client may send ahead once `read` bytes of its uploads have found a reader. The window
/// grows faster than slow start does, so only a client whose uploads are not read notices it.
pub(super) fn connection_window(max: u32, read: usize) -> usize {
    read.saturating_mul(4).saturating_add(FIRST_CONNECTION_WINDOW).min(max as usize)
}

/// Writes the head out in HTTP/1's syntax, and gives it to the service.
pub(super) fn call(
    service: &Rc<Service>,
    cx: &mut Context<'_>,
    (request, version): (Parts, Version),
    body: &mut impl BodySource,
) -> (Reply, Option<Box<Upload>>) {
    let Parts { method, uri, headers, .. } = &request;
    let target = uri.path_and_query().map_or("", |target| target.as_str());
    let authority = uri.authority().map(|authority| authority.as_str().as_bytes());
    let mut bytes = Vec::with_capacity(512);
    let mut write = |pieces: &[&[u8]]| pieces.iter().for_each(|it| bytes.extend_from_slice(it));
    write(&[method.as_str(), " ", target, " ", version.as_str(), "\r\n"].map(str::as_bytes));
    let mut hosts = headers.get_all(HOST).into_iter().map(HeaderValue::as_bytes);
    let host = match (authority, hosts.next(), hosts.next()) {
        (None, None, _) => HostField::Missing,
        (None, Some(host), None) => HostField::One(host),
        (Some(authority), None, _) => {
            // It is no field here, but apps look for it among them.
            write(&[b"host: ", authority, b"\r\n"]);
            HostField::One(authority)
        }
        (Some(authority), Some(host), None) if is_same_host(authority, host, uri.scheme_str()) => {
            HostField::One(authority)
        }
        _ => HostField::Ambiguous,
    };
    for (name, value) in headers {
        write(&[name.as_str().as_bytes(), b": ", value.as_bytes(), b"\r\n"]);
    }
    write(&[b"\r\n"]);
    let head = RequestHead {
        bytes: &bytes,
        method: method.as_str(),
        target: target.as_bytes(),
        version,
        host,
        expects_continue: headers
            .get(EXPECT)
            .is_some_and(|it| lists(it.as_bytes(), "100-continue")),
        offers_upgrade: false,
    };
    service.call(cx, &head, body)
}

/// RFC 9113 section 8.3.1: a proxy may have routed by the one, and the app may read the other.
fn is_same_host(authority: &[u8], host: &[u8], scheme: Option<&str>) -> bool {
    let default_port: &[u8] = if scheme == Some("https") { b":443" } else { b":80" };
    let [authority, host] = [authority, host].map(|it| it.strip_suffix(default_port).unwrap_or(it));
    authority.eq_ignore_ascii_case(host)
}

/// Runs a stream's two directions, of which either may end first. A broken response ends both.
pub(super) async fn both_ways(
    mut upload: impl FnMut(&mut Context<'_>) -> Poll<()>,
    responding: impl Future<Output = Result<(), Broken>>,
) -> Result<(), Broken> {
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

/// It fails only if the handler has set some 24,000 fields.
pub(super) fn to_response(head: &ResponseHead) -> Result<Response<()>, Broken> {
    let mut response = Response::new(());
    *response.status_mut() = StatusCode::from_u16(head.status)?;
    *response.headers_mut() = to_header_map(head)?;
    if !head.is_interim() {
        let headers = response.headers_mut();
        if let Some(length) = head.length {
            headers.try_insert(CONTENT_LENGTH, length.into())?;
        }
        if !head.has_date {
            headers.try_insert(DATE, date::header_value())?;
        }
    }
    Ok(response)
}

pub(super) fn to_header_map(head: &ResponseHead) -> Result<HeaderMap, Broken> {
    let mut headers = HeaderMap::new();
    if let Some(media_type) = head.implied_type() {
        headers.try_insert(CONTENT_TYPE, media_type)?;
    }
    for (name, value) in head.own_fields() {
        let name = HeaderName::from_bytes(name)?;
        if !is_for_http1(&name) {
            headers.try_append(name, HeaderValue::from_bytes(value)?)?;
        }
    }
    Ok(headers)
}

/// RFC 9113 section 8.2.2 and RFC 9114 section 4.2 forbid these.
pub(super) fn is_for_http1(name: &HeaderName) -> bool {
    matches!(*name, CONNECTION | UPGRADE | TE | TRANSFER_ENCODING)
        || matches!(name.as_str(), "keep-alive" | "proxy-connection")
}
