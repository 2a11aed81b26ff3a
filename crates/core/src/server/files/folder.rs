//! A folder of static files.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use handoff_engine::Handle;
use http::StatusCode;
use http::header::{CONTENT_ENCODING, CONTENT_TYPE, LOCATION};

use super::find::{Found, OpenFile, find, open_inside};
use super::media_type::media_type_of;
use super::opening::{NoFile, Opened, describe, respond};
use crate::head::{RequestHead, ResponseHead};
use crate::server::compression::{accepted_codings, vary_by_coding};
use crate::server::config::Coding;
use crate::server::response::Response;

/// The files under one root, as a route serves them. Each is opened anew for each request.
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
    /// A request for a file that it lacks goes to JS.
    falls_through: bool,
}

impl Folder {
    /// `head` is the text of a `Response` message. `None` if HTTP cannot carry it.
    pub fn new(
        pattern: &str,
        root: PathBuf,
        index: Option<String>,
        head: &[u8],
        is_precompressed: bool,
        falls_through: bool,
    ) -> Option<Self> {
        let head = ResponseHead::parse(200, 0, head).ok()?;
        let depth = pattern.matches('/').count();
        Some(Self { depth, root, index, head, is_precompressed, falls_through })
    }

    /// Whether JS must answer in its place. This asks the file system on the core's own thread,
    /// since a trip to another would cost each of the app's pages more than the look does.
    pub(crate) fn passes_on(&self, path: &[u8]) -> bool {
        let find = |root: &Path| find(root, self.index.as_deref(), self.relative_part(path));
        let has_file = || match find(&self.root) {
            Ok(Found::File(file)) => file.is_file(),
            // Only a root without links in it can tell a folder that has its index.
            _ => self.root.canonicalize().and_then(|root| find(&root)).is_ok(),
        };
        self.falls_through && !has_file()
    }

    fn relative_part<'a>(&self, path: &'a [u8]) -> &'a [u8] {
        path.splitn(self.depth + 1, |&byte| byte == b'/').nth(self.depth).unwrap_or(b".")
    }

    pub(crate) fn respond(
        self: Arc<Self>,
        engine: &Handle,
        request: RequestHead,
    ) -> impl Future<Output = Result<Response, NoFile>> + use<> {
        respond(engine, move || self.open(&request))
    }

    fn open(&self, request: &RequestHead) -> io::Result<Opened> {
        let (path, query) = (request.path(), request.query());
        // Resolved each time, as a deployment may point a link at a new folder.
        let root = self.root.canonicalize()?;
        let Found::File(found) = find(&root, self.index.as_deref(), self.relative_part(path))?
        else {
            let mut head = ResponseHead::new(StatusCode::MOVED_PERMANENTLY);
            // Browsers read a raw backslash as a slash, but `find` has refused those.
            head.add(LOCATION, [path, b"/", query].concat());
            return Ok(head.into());
        };
        let (mut head, mut file) = (self.head.clone(), open_inside(&root, &found)?);
        // By the name that was asked for, since a link's target may lack the extension.
        head.add_unless_present(CONTENT_TYPE, media_type_of(&found));
        if self.is_precompressed && head.field(CONTENT_ENCODING).is_none() {
            vary_by_coding(&mut head);
            if let Some((coding, smaller)) = precompressed(&root, &found, &file, request) {
                head.add(CONTENT_ENCODING, coding.name());
                file = smaller;
            }
        }
        describe(head, file, 0..u64::MAX, true, request)
    }
}

/// One that is older than the original was left by an earlier build.
fn precompressed(
    root: &Path,
    path: &Path,
    original: &OpenFile,
    request: &RequestHead,
) -> Option<(Coding, OpenFile)> {
    accepted_codings(request, [Coding::Brotli, Coding::Zstd, Coding::Gzip]).find_map(|coding| {
        let mut name = path.as_os_str().to_owned();
        name.push(coding.extension());
        let file = open_inside(root, name.as_ref()).ok()?;
        (file.modified() >= original.modified()).then_some((coding, file))
    })
}
