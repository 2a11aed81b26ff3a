//! A folder of static files.

mod file_body;
mod find;
mod media_type;
mod range;
mod versions;

use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use bytes::Bytes;
use handoff_engine::Handle;

use super::conditions::{Validators, without_content};
use super::head::{HostField, RequestHead, Target};
use super::refusal::Refusal;
use super::response::Response;
use crate::exchange::ResponseHead;
use file_body::{FileBody, read_chunk};
use find::{Found, OpenFile, find};
use versions::Tags;

pub struct Folder {
    /// The start of the paths that it serves, which ends with a slash.
    prefix: String,
    root: PathBuf,
    /// The file that stands for a folder.
    index: Option<String>,
    /// Its fields are sent with each file, in place of any of ours with the same name.
    head: ResponseHead,
    tags: Tags,
}

/// A head, the start of the body, and where the rest of it is.
type Opened = (ResponseHead, Bytes, Option<(std::fs::File, Range<u64>)>);

impl Folder {
    /// `head` is the text of a `Response` message. `None` if HTTP cannot carry it.
    pub fn new(prefix: String, root: PathBuf, index: Option<String>, head: &[u8]) -> Option<Self> {
        let head = ResponseHead::parse(200, 0, head).ok()?;
        Some(Self { prefix, root, index, head, tags: Tags::default() })
    }

    pub(super) fn prefix(&self) -> &str {
        &self.prefix
    }

    pub(super) fn respond(
        self: Arc<Self>,
        engine: &Handle,
        request: &RequestHead<'_>,
        target: Target<'_>,
    ) -> impl Future<Output = Response> + use<> {
        let method = if request.method == "HEAD" { "HEAD" } else { "GET" };
        let (bytes, version) = (request.bytes.to_vec(), request.version);
        let path_and_query = [target.path(), target.query()].concat();
        let opening = engine.spawn_blocking(move || {
            let request = RequestHead {
                bytes: &bytes,
                method,
                target: &path_and_query,
                version,
                host: HostField::Missing,
                expects_continue: false,
                offers_upgrade: false,
            };
            self.open(&request, Target { authority: None, path_and_query: &path_and_query })
        });
        let engine = engine.clone();
        async move {
            match opening.await {
                Ok((head, first, rest)) => {
                    let rest = rest.map(|(file, left)| FileBody::boxed(engine, file, left));
                    Response { head, first, rest }
                }
                Err(error) => refusal_for(&error).into(),
            }
        }
    }

    fn open(&self, request: &RequestHead<'_>, target: Target<'_>) -> io::Result<Opened> {
        match find(&self.root, self.index.as_deref(), &target.path()[self.prefix.len()..])? {
            Found::File(file) => self.open_file(*file, request),
            Found::FolderWithoutSlash => {
                let mut head = ResponseHead::new(301);
                // Browsers read a raw backslash as a slash, but `find` has refused those.
                head.add("location", [target.path(), b"/", target.query()].concat());
                Ok((head, Bytes::new(), None))
            }
        }
    }

    fn open_file(&self, file: OpenFile, request: &RequestHead<'_>) -> io::Result<Opened> {
        let (mut head, size) = (self.head.clone(), file.metadata.len());
        if head.field("etag").is_none() {
            head.add("etag", self.tags.of(&file)?);
        }
        head.add_unless_present("last-modified", versions::last_modified(&file.metadata));
        head.add_unless_present("content-type", media_type::of(&file.name));
        head.add_unless_present("accept-ranges", "bytes");
        head.length = None;

        let validators = Validators::of(&head);
        if let Some(status) = validators.failed_condition(request) {
            return Ok((without_content(head, status), Bytes::new(), None));
        }
        let wants_range = request.method == "GET" && size > 0 && validators.allow_range(request);
        let asked = request.only_value("range").filter(|_| wants_range);
        let mut left = match asked.and_then(|value| range::single(value, size)) {
            None => 0..size,
            Some(range) if range.is_empty() => {
                head.add("content-range", format!("bytes */{size}"));
                return Ok((without_content(head, 416), Bytes::new(), None));
            }
            Some(range) => {
                head.set_status(206);
                head.add(
                    "content-range",
                    format!("bytes {}-{}/{size}", range.start, range.end - 1),
                );
                range
            }
        };
        head.length = Some(left.end - left.start);
        if request.method == "HEAD" {
            return Ok((head, Bytes::new(), None));
        }
        // This is all of most files.
        let first = read_chunk(&file.file, &left)?;
        left.start += first.len() as u64;
        Ok((head, first, (!left.is_empty()).then_some((file.file, left))))
    }
}

fn refusal_for(error: &io::Error) -> Refusal {
    use ErrorKind::{InvalidFilename, NotADirectory, NotFound, PermissionDenied};
    match error.kind() {
        NotFound | NotADirectory | InvalidFilename => Refusal(404, "Not Found"),
        PermissionDenied => Refusal(403, "The server may not read this file"),
        _ => Refusal(500, "The file cannot be read"),
    }
}
