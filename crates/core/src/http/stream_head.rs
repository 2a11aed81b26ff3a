//! What HTTP/2 and later need done to a response's head, which hyper does for HTTP/1.

use std::cell::RefCell;
use std::time::{SystemTime, UNIX_EPOCH};

use http::header::{CONNECTION, CONTENT_LENGTH, DATE, TE, TRANSFER_ENCODING, UPGRADE};
use http::{HeaderName, HeaderValue, Response, StatusCode};

use super::ResponseBody;

pub(crate) fn for_streams(
    response: Response<ResponseBody>,
    is_head: bool,
) -> (Response<()>, ResponseBody) {
    let (mut head, mut body) = response.into_parts();
    let headers = &mut head.headers;
    while let Some(name) = headers.keys().find(|name| is_for_http1(name)).cloned() {
        headers.remove(name);
    }
    // These fail only if the handler has filled the map with some 24,000 headers.
    if let Ok(entry) = headers.try_entry(DATE) {
        entry.or_try_insert_with(date).ok();
    }
    let bodiless = matches!(head.status, StatusCode::NO_CONTENT | StatusCode::NOT_MODIFIED);
    if let Some(length) = body.length().filter(|&length| !bodiless && (length > 0 || !is_head)) {
        headers.try_insert(CONTENT_LENGTH, length.into()).ok();
    }
    if bodiless || is_head {
        body.discard();
    }
    (Response::from_parts(head, ()), body)
}

/// RFC 9113 section 8.2.2 and RFC 9114 section 4.2 forbid these.
pub(crate) fn is_for_http1(name: &HeaderName) -> bool {
    matches!(*name, CONNECTION | UPGRADE | TE | TRANSFER_ENCODING)
        || matches!(name.as_str(), "keep-alive" | "proxy-connection")
}

fn date() -> HeaderValue {
    thread_local! {
        static LAST: RefCell<(u64, HeaderValue)> =
            const { RefCell::new((u64::MAX, HeaderValue::from_static(""))) };
    }
    let now = SystemTime::now();
    let second = now.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    LAST.with_borrow_mut(|last| {
        if last.0 != second
            && let Ok(text) = httpdate::fmt_http_date(now).try_into()
        {
            *last = (second, text);
        }
        last.1.clone()
    })
}
