//! A folder of static files.

mod file_body;
mod find;
mod selection;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;

use bytes::Bytes;
use headers::{AcceptRanges, ContentLength, ContentRange, HeaderMapExt};
use http::header::{CONTENT_TYPE, LOCATION};
use http::request::Parts;
use http::{HeaderMap, HeaderValue, Method, Response, StatusCode};
use mime_guess::mime;

use super::response_body::Rest;
use super::{Content, Refusal};
use file_body::FileBody;
use find::{Found, OpenFile};
use selection::{Selection, Validators};

pub struct Folder {
    /// The start of the paths that it serves, which ends with a slash.
    pub prefix: String,
    pub root: PathBuf,
    /// The file that stands for a folder.
    pub index: Option<String>,
    /// Sent with each file, in place of any of ours with the same name.
    pub headers: HeaderMap,
}

impl Folder {
    pub(super) async fn respond(self: Arc<Self>, request: Parts) -> Response<Content> {
        // A disk can be slow, and this thread serves every other connection.
        let work = tokio::task::spawn_blocking(move || self.respond_blocking(&request));
        let refusal = match work.await.unwrap_or_else(|error| Err(error.into())) {
            Ok(response) => {
                return response.map(|(first, rest)| match rest {
                    Some(rest) => Content::new(first, Rest::Native(Box::new(rest))),
                    None => Content::whole(first),
                });
            }
            Err(error) => refusal_for(&error),
        };
        refusal.into()
    }

    fn respond_blocking(&self, request: &Parts) -> io::Result<Response<(Bytes, Option<FileBody>)>> {
        let mut response = Response::default();
        let path = request.uri.path();
        match find::find(self, &path[self.prefix.len()..])? {
            Found::File(file) => self.serve_file(*file, request, &mut response)?,
            Found::FolderWithoutSlash => {
                let query =
                    request.uri.query().map(|query| format!("?{query}")).unwrap_or_default();
                // Browsers read a raw backslash as a slash, but `find` has refused those.
                let location = format!("{path}/{query}").try_into().map_err(io::Error::other)?;
                response.headers_mut().insert(LOCATION, location);
                *response.status_mut() = StatusCode::MOVED_PERMANENTLY;
            }
        }
        Ok(response)
    }

    fn serve_file(
        &self,
        OpenFile { file, name, metadata }: OpenFile,
        request: &Parts,
        response: &mut Response<(Bytes, Option<FileBody>)>,
    ) -> io::Result<()> {
        let validators = Validators::of(&metadata)?;
        let size = metadata.len();
        let selection = selection::select(request, &validators, size);
        *response.status_mut() = selection.status();
        let headers = response.headers_mut();
        validators.add_to(headers);
        let range = match selection {
            Selection::Whole => Some(0..size),
            Selection::Part(range) => {
                let described = ContentRange::bytes(range.clone(), size);
                headers.typed_insert(described.map_err(io::Error::other)?);
                Some(range)
            }
            Selection::Unsatisfiable => {
                headers.typed_insert(ContentRange::unsatisfied_bytes(size));
                None
            }
            Selection::NotModified | Selection::PreconditionFailed => None,
        };
        if range.is_some() {
            headers.insert(CONTENT_TYPE, content_type(&name)?);
            headers.typed_insert(AcceptRanges::bytes());
        }
        headers.extend(self.headers.clone());
        if let Some(range) = range {
            headers.typed_insert(ContentLength(range.end - range.start));
            if request.method != Method::HEAD {
                *response.body_mut() = FileBody::start(file, range)?;
            }
        }
        Ok(())
    }
}

fn content_type(name: &str) -> io::Result<HeaderValue> {
    let guess = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if guess.type_() == mime::TEXT { ";charset=utf-8" } else { "" };
    format!("{guess}{charset}").try_into().map_err(io::Error::other)
}

fn refusal_for(error: &io::Error) -> Refusal {
    use ErrorKind::{InvalidFilename, NotADirectory, NotFound, PermissionDenied};
    match error.kind() {
        NotFound | NotADirectory | InvalidFilename => Refusal(StatusCode::NOT_FOUND, "Not Found"),
        PermissionDenied => Refusal(StatusCode::FORBIDDEN, "The server may not read this file"),
        _ => Refusal(StatusCode::INTERNAL_SERVER_ERROR, "The file cannot be read"),
    }
}
