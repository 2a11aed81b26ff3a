//! Serves a file that a route or a handler has named.

use std::fs::File;
use std::io::ErrorKind;
use std::ops::Range;
use std::path::PathBuf;

use handoff_engine::Handle;

use super::find::OpenFile;
use super::opening::{NoFile, describe, respond};
use crate::head::{RequestHead, ResponseHead};
use crate::server::response::Response;

/// A file that the app has named, or a slice of that file. It is opened anew for each response.
#[derive(Clone)]
pub struct NamedFile {
    pub path: PathBuf,
    pub slice: Range<u64>,
    /// Whether a route named the file. A route's slice is the whole resource at its URL, while a
    /// handler's slice is a range of the resource.
    pub is_route: bool,
}

impl NamedFile {
    /// Reads the file's slice and path from the start of a `FILE` response's body, and also returns
    /// the rest of that body.
    pub fn decode(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (own, rest) = bytes.split_at(memchr::memchr(0, bytes)?);
        let mut parts = str::from_utf8(own).ok()?.splitn(3, ' ');
        let slice = parts.next()?.parse().ok()?..parts.next()?.parse().ok()?;
        Some((Self { path: parts.next()?.into(), slice, is_route: false }, &rest[1..]))
    }

    pub(crate) fn respond(
        self,
        engine: &Handle,
        head: ResponseHead,
        request: RequestHead,
    ) -> impl Future<Output = Result<Response, NoFile>> + use<> {
        respond(engine, move || {
            // Opening a named pipe would wait for a writer.
            if !self.path.metadata().is_ok_and(|found| found.is_file()) {
                return Err(ErrorKind::NotFound.into());
            }
            let file = OpenFile::new(File::open(&self.path)?)?;
            describe(head.clone(), file, self.slice.clone(), self.is_route, &request)
        })
    }
}
