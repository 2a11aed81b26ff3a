//! The route `/native/api/{size}`, which serves downloads and takes uploads as
//! packages/lab/src/transfer-routes.ts does, but with no JS.

use std::time::Instant;

use bytes::Bytes;
use handoff_core::{NativeHandler, NativeResponse, NativeRoute, RequestHead};
use http::header::{ALLOW, CACHE_CONTROL, CONTENT_TYPE};
use http::{HeaderMap, HeaderValue, Method, StatusCode};

use crate::pattern;

const PREFIX: &str = "/native/api/";
const MAX_SIZE: u64 = 64 << 30;

/// The route that runs no JS, by which the lab separates the cost of JS from that of the network.
pub static CONTROL_ROUTE: NativeRoute = NativeRoute { prefix: PREFIX, start };

fn start(request: &RequestHead) -> Box<dyn NativeHandler> {
    let ready = |response| -> Box<dyn NativeHandler> { Box::new(Ready(Some(response))) };
    if !matches!(*request.method(), Method::GET | Method::HEAD | Method::PUT) {
        let mut response = refusal(StatusCode::METHOD_NOT_ALLOWED, "Use GET or PUT");
        response.headers.insert(ALLOW, HeaderValue::from_static("GET, HEAD, PUT"));
        return ready(response);
    }
    let digits = str::from_utf8(&request.path()[PREFIX.len()..]).unwrap_or_default();
    let size = digits.parse().ok().filter(|&size| size <= MAX_SIZE && !digits.starts_with('+'));
    let Some(size) = size else {
        let error = format!("The size must be a whole number of bytes, up to {MAX_SIZE}");
        return ready(refusal(StatusCode::BAD_REQUEST, &error));
    };
    if request.method() != Method::PUT {
        let sent = if request.method() == Method::GET { size } else { 0 };
        return ready(response(
            StatusCode::OK,
            "application/octet-stream",
            size,
            pattern::chunks(sent),
        ));
    }
    if is_from_another_site(request) {
        return ready(refusal(
            StatusCode::FORBIDDEN,
            "The lab takes this only from its own pages, not another Origin",
        ));
    }
    let mut names = request.query().split(|byte| b"?&".contains(byte));
    let checks = names.any(|field| field.split(|&byte| byte == b'=').next() == Some(b"check"));
    Box::new(Upload { size, checks, started: Instant::now(), bytes: 0, halfway_ms: None })
}

/// Returns whether the request's Origin names another host. The scheme is not compared, because it
/// may differ behind a proxy that ends TLS.
fn is_from_another_site(request: &RequestHead) -> bool {
    request.values("origin").next().is_some_and(|origin| {
        let own = origin.strip_prefix(b"http://").or(origin.strip_prefix(b"https://"));
        own.zip(request.values("host").next())
            .is_none_or(|(own, host)| !own.eq_ignore_ascii_case(host))
    })
}

struct Ready(Option<NativeResponse>);

impl NativeHandler for Ready {
    fn receive(&mut self, _: &[u8], _: bool) -> Option<NativeResponse> {
        self.0.take()
    }
}

struct Upload {
    size: u64,
    checks: bool,
    started: Instant,
    bytes: u64,
    halfway_ms: Option<f64>,
}

impl NativeHandler for Upload {
    fn receive(&mut self, chunk: &[u8], is_last: bool) -> Option<NativeResponse> {
        let (size, offset) = (self.size, self.bytes);
        let bytes = offset + chunk.len() as u64;
        self.bytes = bytes;
        let refuse = |error: &str| {
            Some(json(StatusCode::BAD_REQUEST, format!(r#"{{"error":"{error}","bytes":{bytes}}}"#)))
        };
        if bytes > size {
            return refuse(&format!("The upload is longer than {size} bytes"));
        }
        if self.checks && !pattern::matches(offset, chunk) {
            return refuse("The upload differs from the pattern");
        }
        let started = self.started;
        let elapsed_ms = || started.elapsed().as_secs_f64() * 1000.0;
        if bytes > 0 && bytes * 2 >= size {
            self.halfway_ms.get_or_insert_with(elapsed_ms);
        }
        if !is_last {
            return None;
        }
        if bytes < size {
            return refuse(&format!("The upload ended after {bytes} of {size} bytes"));
        }
        let (ms, halfway_ms) = (elapsed_ms(), self.halfway_ms.unwrap_or(0.0));
        Some(json(
            StatusCode::OK,
            format!(r#"{{"bytes":{bytes},"ms":{ms},"halfwayMs":{halfway_ms}}}"#),
        ))
    }
}

fn refusal(status: StatusCode, error: &str) -> NativeResponse {
    json(status, format!(r#"{{"error":"{error}"}}"#))
}

fn json(status: StatusCode, text: String) -> NativeResponse {
    response(status, "application/json", text.len() as u64, [Bytes::from(text)].into_iter())
}

fn response(
    status: StatusCode,
    content_type: &'static str,
    length: u64,
    body: impl Iterator<Item = Bytes> + 'static,
) -> NativeResponse {
    let fields = [(CONTENT_TYPE, content_type), (CACHE_CONTROL, "no-store")];
    let headers =
        HeaderMap::from_iter(fields.map(|(name, it)| (name, HeaderValue::from_static(it))));
    NativeResponse { status, headers, length, body: Box::new(body) }
}
