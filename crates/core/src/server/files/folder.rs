//! Serves a folder of static files.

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
    /// The number of slashes in the route's pattern. A file's relative path follows that many
    /// slashes.
    depth: usize,
    root: PathBuf,
    /// The name of the file that is served for a folder.
    index: Option<String>,
    /// The fields that are sent with each file. They replace any that the core would add under the
    /// same name.
    head: ResponseHead,
    /// Whether a precompressed file, such as `a.js.br`, may be sent in place of `a.js`.
    is_precompressed: bool,
    /// Whether a request for a missing file goes to JS.
    falls_through: bool,
}

impl Folder {
    /// Makes a folder for the route at `pattern`. `head` is the text of a `Response` message.
    /// Returns `None` if that is not a valid HTTP head.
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

    /// Returns whether JS must answer `path` in the folder's place. This asks the file system on
    /// the core's own thread, since a trip to another thread would cost each of the app's pages
    /// more than the lookup does.
    pub(crate) fn passes_on(&self, path: &[u8]) -> bool {
        let find = |root: &Path| find(root, self.index.as_deref(), self.relative_part(path));
        let has_file = || match find(&self.root) {
            Ok(Found::File(file)) => file.is_file(),
            // `find` recognises a folder that has an index only under a root with no links.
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
        // The root is resolved each time, as a deployment may point a link at a new folder.
        let root = self.root.canonicalize()?;
        let Found::File(found) = find(&root, self.index.as_deref(), self.relative_part(path))?
        else {
            let mut head = ResponseHead::new(StatusCode::MOVED_PERMANENTLY);
            // Browsers read a raw backslash as a slash, but `find` has refused backslashes.
            head.add(LOCATION, [path, b"/", query].concat());
            return Ok(head.into());
        };
        let (mut head, mut file) = (self.head.clone(), open_inside(&root, &found)?);
        // The type follows the name that was asked for, since a link's target may lack the
        // extension.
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

/// Opens the best precompressed copy of `original` that the client accepts. A copy that is older
/// than the original was left by an earlier build, and is ignored.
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
