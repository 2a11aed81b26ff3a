//! Opens a file on another thread, and makes the head of its response.

use std::io::{self, ErrorKind};
use std::ops::Range;

use bytes::Bytes;
use handoff_engine::Handle;
use http::header::{ACCEPT_RANGES, CONTENT_RANGE, ETAG, LAST_MODIFIED};
use http::{Method, StatusCode};

use super::file_body::FileBody;
use super::find::{CHUNK_BYTES, OpenFile};
use super::range;
use super::versions::{self, CHANGED, Version};
use crate::head::{RequestHead, ResponseHead};
use crate::server::conditions::{Validators, in_place_of};
use crate::server::refusal::Refusal;
use crate::server::response::Response;

/// How many times a file is opened again if it changes before its head is sent.
const MAX_REOPENINGS: usize = 3;

/// The error for a path that names nothing, or names something other than a file.
pub(crate) struct NoFile;

/// A file's response, as the blocking pool hands it back to the core's thread.
pub(super) struct Opened {
    head: ResponseHead,
    /// All of the body, if the body fits in one chunk.
    first: Bytes,
    rest: Option<(Version, Range<u64>)>,
}

impl From<ResponseHead> for Opened {
    fn from(head: ResponseHead) -> Self {
        Self { head, first: Bytes::new(), rest: None }
    }
}

/// Runs `open`, which may block, on another thread and makes a response of its result. Nothing
/// starts until the returned future is polled.
pub(super) fn respond<F: Fn() -> io::Result<Opened> + Send + 'static>(
    engine: &Handle,
    open: F,
) -> impl Future<Output = Result<Response, NoFile>> + use<F> {
    let engine = engine.clone();
    async move {
        let opening = engine.spawn_blocking(move || {
            for _ in 0..MAX_REOPENINGS {
                match open() {
                    Err(error) if error.kind() == CHANGED => {}
                    outcome => return outcome,
                }
            }
            open()
        });
        match opening.await {
            Ok(Opened { head, first, rest }) => {
                let rest = rest.map(|(version, left)| FileBody::boxed(engine, version, left));
                Ok(Response { head, first, rest })
            }
            Err(error) => refusal_for(&error).map(Response::from),
        }
    }
}

/// Makes the response for `slice` of an open file. `is_resource` says that `slice` is all that the
/// URL stands for. Conditions and ranges apply only where the app asks for a plain 200 with the
/// whole resource.
pub(super) fn describe(
    mut head: ResponseHead,
    file: OpenFile,
    slice: Range<u64>,
    is_resource: bool,
    request: &RequestHead,
) -> io::Result<Opened> {
    let file_size = file.metadata.len();
    let mut version = Version::new(file);
    let mut left = slice.start.min(slice.end).min(file_size)..slice.end.min(file_size);
    let whole = if is_resource { left.clone() } else { 0..file_size };
    let size = whole.end - whole.start;
    head.length = None;
    if head.status == StatusCode::OK && head.field(CONTENT_RANGE).is_none() {
        let mut part = Some(left.clone()).filter(|part| !part.is_empty() && *part != whole);
        if left == whole && matches!(request.method, Method::GET | Method::HEAD) {
            // The ETag covers the whole file, and so would not tell one slice from another.
            if size == file_size && head.field(ETAG).is_none() {
                head.add(ETAG, version.tag()?);
            }
            head.add_unless_present(LAST_MODIFIED, versions::last_modified(&version.file));
            head.add_unless_present(ACCEPT_RANGES, "bytes");
            let validators = Validators::of(&head);
            if let Some(status) = validators.failed_condition(request) {
                return Ok(in_place_of(head, size, status).into());
            }
            let may_range =
                request.method == Method::GET && size > 0 && validators.allow_range(request);
            let asked = request.only_value("range").filter(|_| may_range);
            part = asked.and_then(|value| range::single(value, size));
        }
        if let Some(part) = part {
            if part.is_empty() {
                head.add(CONTENT_RANGE, format!("bytes */{size}"));
                return Ok(in_place_of(head, size, StatusCode::RANGE_NOT_SATISFIABLE).into());
            }
            head.set_status(StatusCode::PARTIAL_CONTENT);
            head.add(CONTENT_RANGE, format!("bytes {}-{}/{size}", part.start, part.end - 1));
            left = whole.start + part.start..whole.start + part.end;
        }
    }
    head.length = Some(left.end - left.start);
    if request.method == Method::HEAD {
        return Ok(head.into());
    }
    version.prepare_to_send(&left)?;
    Ok(match left.end - left.start {
        ..=CHUNK_BYTES => Opened { first: version.read_chunk(&left)?, ..head.into() },
        _ => Opened { rest: Some((version, left)), ..head.into() },
    })
}

fn refusal_for(error: &io::Error) -> Result<Refusal, NoFile> {
    use ErrorKind::{InvalidFilename, NotADirectory, NotFound, PermissionDenied};
    Ok(match error.kind() {
        NotFound | NotADirectory | InvalidFilename => return Err(NoFile),
        PermissionDenied => {
            Refusal::new(StatusCode::FORBIDDEN, "The server may not read this file")
        }
        CHANGED => Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "The file is being rewritten"),
        _ => Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "The file cannot be read"),
    })
}
