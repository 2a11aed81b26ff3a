//! Files as responses: from a folder, a route, or a handler.

mod file_body;
mod find;
mod folder;
mod media_type;
mod range;
mod snapshots;
mod versions;

use std::fs::File;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::PathBuf;

use bytes::Bytes;
use handoff_engine::Handle;

use super::conditions::{Validators, in_place_of};
use super::head::RequestHead;
use super::refusal::Refusal;
use super::response::Response;
use crate::exchange::ResponseHead;
use file_body::FileBody;
use find::{CHUNK_BYTES, OpenFile};
pub use folder::Folder;
pub use media_type::media_type_of;
use versions::{CHANGED, Version};

/// A file that changes before its head is sent is opened again, this many times at most.
const MAX_REOPENINGS: usize = 3;

/// A head, the start of the body, and where the rest of it is.
type Opened = (ResponseHead, Bytes, Option<(Version, Range<u64>)>);

/// A file that the app has named, or a slice of one.
#[derive(Clone)]
pub struct NamedFile {
    pub path: PathBuf,
    pub slice: Range<u64>,
    /// A route's slice is all that its URL stands for. A handler's is its answer to a range.
    pub is_route: bool,
}

impl NamedFile {
    /// Takes the start of a `FILE` response's body, and gives the rest.
    pub fn decode(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (own, rest) = bytes.split_at(memchr::memchr(0, bytes)?);
        let mut parts = str::from_utf8(own).ok()?.splitn(3, ' ');
        let slice = parts.next()?.parse().ok()?..parts.next()?.parse().ok()?;
        Some((Self { path: parts.next()?.into(), slice, is_route: false }, &rest[1..]))
    }

    /// `request` is a head as it came.
    pub(super) fn respond(
        self,
        engine: &Handle,
        head: ResponseHead,
        request: &[u8],
    ) -> impl Future<Output = Response> + use<> {
        respond(engine, request, move |request| {
            // Opening a named pipe would wait for a writer.
            if !self.path.metadata()?.is_file() {
                return Err(ErrorKind::NotFound.into());
            }
            let file = File::open(&self.path)?;
            let file = OpenFile::new(file)?;
            describe(head.clone(), file, (self.slice.clone(), self.is_route), request)
        })
    }
}

/// `open` may block, and so runs on another thread.
fn respond<F: Fn(&RequestHead<'_>) -> io::Result<Opened> + Send + 'static>(
    engine: &Handle,
    request: &[u8],
    open: F,
) -> impl Future<Output = Response> + use<F> {
    let (engine, request) = (engine.clone(), request.to_vec());
    async move {
        let opening = engine.spawn_blocking(move || {
            let request = RequestHead::for_its_fields(&request);
            for _ in 0..MAX_REOPENINGS {
                match open(&request) {
                    Err(error) if error.kind() == CHANGED => {}
                    outcome => return outcome,
                }
            }
            open(&request)
        });
        match opening.await {
            Ok((head, first, rest)) => {
                let rest = rest.map(|(version, left)| FileBody::boxed(engine, version, left));
                Response { head, first, rest }
            }
            Err(error) => refusal_for(&error).into(),
        }
    }
}

/// Conditions and ranges apply only where the app asks for a plain 200 with the whole file.
fn describe(
    mut head: ResponseHead,
    file: OpenFile,
    (slice, is_resource): (Range<u64>, bool),
    request: &RequestHead<'_>,
) -> io::Result<Opened> {
    let file_size = file.metadata.len();
    let mut version = Version::new(file);
    let mut left = slice.start.min(slice.end).min(file_size)..slice.end.min(file_size);
    let whole = if is_resource { left.clone() } else { 0..file_size };
    let size = whole.end - whole.start;
    head.length = None;
    if head.status == 200 && head.field("content-range").is_none() {
        let mut part = Some(left.clone()).filter(|part| !part.is_empty() && *part != whole);
        if left == whole && matches!(request.method, "GET" | "HEAD") {
            // The tag is of the file, and so would not tell one slice from another.
            if size == file_size && head.field("etag").is_none() {
                head.add("etag", version.tag()?);
            }
            head.add_unless_present("last-modified", versions::last_modified(&version.file));
            head.add_unless_present("accept-ranges", "bytes");
            let validators = Validators::of(&head);
            if let Some(status) = validators.failed_condition(request) {
                return Ok((in_place_of(head, size, status), Bytes::new(), None));
            }
            let may_range = request.method == "GET" && size > 0 && validators.allow_range(request);
            let asked = request.only_value("range").filter(|_| may_range);
            part = asked.and_then(|value| range::single(value, size));
        }
        if let Some(part) = part {
            if part.is_empty() {
                head.add("content-range", format!("bytes */{size}"));
                return Ok((in_place_of(head, size, 416), Bytes::new(), None));
            }
            head.set_status(206);
            head.add("content-range", format!("bytes {}-{}/{size}", part.start, part.end - 1));
            left = whole.start + part.start..whole.start + part.end;
        }
    }
    head.length = Some(left.end - left.start);
    if request.method == "HEAD" {
        return Ok((head, Bytes::new(), None));
    }
    version.prepare_to_send(&left)?;
    Ok(match left.end - left.start {
        ..=CHUNK_BYTES => (head, version.read_chunk(&left)?, None),
        _ => (head, Bytes::new(), Some((version, left))),
    })
}

fn refusal_for(error: &io::Error) -> Refusal {
    use ErrorKind::{InvalidFilename, NotADirectory, NotFound, PermissionDenied};
    match error.kind() {
        NotFound | NotADirectory | InvalidFilename => Refusal(404, "Not Found"),
        PermissionDenied => Refusal(403, "The server may not read this file"),
        CHANGED => Refusal(503, "The file is being rewritten"),
        _ => Refusal(500, "The file cannot be read"),
    }
}
