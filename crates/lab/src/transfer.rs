//! `/native/api/{size}`: what packages/lab/src/transfer-routes.ts does, with no JS.

use std::time::Instant;

use bytes::Bytes;
use handoff_core::{Chunks, NativeBody, NativeRoute};
use handoff_wire::AbortReason;
use http::header::{ALLOW, CACHE_CONTROL, CONTENT_LENGTH, CONTENT_TYPE};
use http::request::Parts;
use http::{HeaderValue, Method, Response, StatusCode};

use crate::pattern;

const PREFIX: &str = "/native/api/";
const LARGEST_SIZE: u64 = 64 << 30;

pub const CONTROL_ROUTE: NativeRoute =
    NativeRoute { prefix: PREFIX, respond: |head, body| Box::pin(respond(head, body)) };

async fn respond(head: &Parts, body: &mut NativeBody) -> Result<Response<Chunks>, AbortReason> {
    if !matches!(head.method, Method::GET | Method::HEAD | Method::PUT) {
        let mut response =
            json(StatusCode::METHOD_NOT_ALLOWED, r#"{"error":"Use GET or PUT"}"#.into());
        response.headers_mut().insert(ALLOW, HeaderValue::from_static("GET, HEAD, PUT"));
        return Ok(response);
    }
    let digits = &head.uri.path()[PREFIX.len()..];
    let size = digits.parse().ok().filter(|&size| size <= LARGEST_SIZE && !digits.starts_with('+'));
    let Some(size) = size else {
        let error = format!("The size must be a whole number of bytes, up to {LARGEST_SIZE}");
        return Ok(json(StatusCode::BAD_REQUEST, format!(r#"{{"error":"{error}"}}"#)));
    };
    if head.method == Method::PUT {
        let mut fields = head.uri.query().unwrap_or_default().split('&');
        let checks = fields.any(|field| field.split('=').next() == Some("check"));
        return upload(body, size, checks).await;
    }
    let sent = if head.method == Method::GET { size } else { 0 };
    Ok(response("application/octet-stream", size, Box::new(pattern::chunks(sent))))
}

async fn upload(
    body: &mut NativeBody,
    size: u64,
    checks: bool,
) -> Result<Response<Chunks>, AbortReason> {
    let refuse = |error: &str, bytes: u64| {
        Ok(json(StatusCode::BAD_REQUEST, format!(r#"{{"error":"{error}","bytes":{bytes}}}"#)))
    };
    let started = Instant::now();
    let elapsed_ms = || started.elapsed().as_secs_f64() * 1000.0;
    let (mut bytes, mut halfway_ms) = (0, None);
    while let Some(chunk) = body.next_chunk().await? {
        let offset = bytes;
        bytes += chunk.len() as u64;
        if bytes > size {
            return refuse(&format!("The upload is longer than {size} bytes"), bytes);
        }
        if checks && !pattern::matches(offset, &chunk) {
            return refuse("The upload differs from the pattern", bytes);
        }
        if bytes * 2 >= size {
            halfway_ms.get_or_insert_with(elapsed_ms);
        }
    }
    if bytes < size {
        return refuse(&format!("The upload ended after {bytes} of {size} bytes"), bytes);
    }
    let (ms, halfway_ms) = (elapsed_ms(), halfway_ms.unwrap_or(0.0));
    Ok(json(StatusCode::OK, format!(r#"{{"bytes":{bytes},"ms":{ms},"halfwayMs":{halfway_ms}}}"#)))
}

fn json(status: StatusCode, text: String) -> Response<Chunks> {
    let length = text.len() as u64;
    let mut response =
        response("application/json", length, Box::new([Bytes::from(text)].into_iter()));
    *response.status_mut() = status;
    response
}

fn response(content_type: &'static str, length: u64, body: Chunks) -> Response<Chunks> {
    let mut response = Response::new(body);
    response.headers_mut().extend([
        (CONTENT_TYPE, HeaderValue::from_static(content_type)),
        (CONTENT_LENGTH, length.into()),
        (CACHE_CONTROL, HeaderValue::from_static("no-store")),
    ]);
    response
}
