//! A folder of static files.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bytes::Bytes;
use handoff_engine::Handle;

use super::find::{Found, OpenFile, find, open_inside};
use super::{Opened, describe, media_type_of, respond};
use crate::config::Coding;
use crate::exchange::ResponseHead;
use crate::request::compression::{accepted_codings, vary_by_coding};
use crate::request::head::{RequestHead, Target};
use crate::request::response::Response;

pub struct Folder {
    /// The slashes in the start of the paths that it serves.
    depth: usize,
    root: PathBuf,
    /// The file that stands for a folder.
    index: Option<String>,
    /// Its fields are sent with each file, in place of any of ours with the same name.
    head: ResponseHead,
    /// `a.js.br` and its like may stand in for `a.js`.
    is_precompressed: bool,
}

impl Folder {
    /// `head` is the text of a `Response` message. `None` if HTTP cannot carry it.
    pub fn new(
        pattern: &str,
        root: PathBuf,
        index: Option<String>,
        head: &[u8],
        is_precompressed: bool,
    ) -> Option<Self> {
        let head = ResponseHead::parse(200, 0, head).ok()?;
        Some(Self { depth: pattern.matches('/').count(), root, index, head, is_precompressed })
    }

    pub(in crate::request) fn respond(
        self: Arc<Self>,
        engine: &Handle,
        request: &RequestHead<'_>,
        target: Target<'_>,
    ) -> impl Future<Output = Response> + use<> {
        let (path, query) = (target.path().to_vec(), target.query().to_vec());
        respond(engine, request.bytes, move |request| self.open(request, &path, &query))
    }

    fn open(&self, request: &RequestHead<'_>, path: &[u8], query: &[u8]) -> io::Result<Opened> {
        // Resolved each time, as a deployment may point a link at a new folder.
        let root = self.root.canonicalize()?;
        let relative = path.splitn(self.depth + 1, |&byte| byte == b'/').nth(self.depth);
        let Found::File(found) = find(&root, self.index.as_deref(), relative.unwrap_or(b"."))?
        else {
            let mut head = ResponseHead::new(301);
            // Browsers read a raw backslash as a slash, but `find` has refused those.
            head.add("location", [path, b"/", query].concat());
            return Ok((head, Bytes::new(), None));
        };
        let (mut head, mut file) = (self.head.clone(), open_inside(&root, &found)?);
        // By the name that was asked for, since a link's target may lack the extension.
        head.add_unless_present("content-type", media_type_of(&found));
        if self.is_precompressed && head.field("content-encoding").is_none() {
            vary_by_coding(&mut head);
            if let Some((coding, smaller)) = precompressed(&root, &found, &file, request) {
                head.add("content-encoding", coding.name());
                file = smaller;
            }
        }
        describe(head, file, (0..u64::MAX, true), request)
    }
}

/// One that is older than the original was left by an earlier build.
fn precompressed(
    root: &Path,
    path: &Path,
    original: &OpenFile,
    request: &RequestHead<'_>,
) -> Option<(Coding, OpenFile)> {
    accepted_codings(request, [Coding::Brotli, Coding::Zstd, Coding::Gzip]).find_map(|coding| {
        let mut name = path.as_os_str().to_owned();
        name.push(coding.extension());
        let file = open_inside(root, name.as_ref()).ok()?;
        (file.modified() >= original.modified()).then_some((coding, file))
    })
}
