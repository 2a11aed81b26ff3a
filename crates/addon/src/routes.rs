//! The routes that JS passes to the addon. JS has already checked them.

use bytes::Bytes;
use handoff_core::metrics::Source;
use handoff_core::{FixedResponse, Folder, Handler, NamedFile, Route, Routes};
use napi::bindgen_prelude::Uint8Array;
use napi::{Error, Result};
use napi_derive::napi;

/// One route of the server. A route with no `response` goes to JS, and its requests carry `number`.
#[napi(object, object_to_js = false)]
pub struct RouteOptions {
    pub pattern: String,
    pub methods: Vec<String>,
    pub number: u32,
    pub response: Option<ResponseOptions>,
    pub folder: Option<FolderOptions>,
}

/// The response that the core gives for a route, encoded as in a `Response` message. For a folder,
/// only the head is used.
#[napi(object, object_to_js = false)]
pub struct ResponseOptions {
    pub status: u32,
    pub head: Uint8Array,
    pub body: Uint8Array,
    pub is_file: bool,
}

/// The directory from which a route serves files, and how the core looks for a file in it.
#[napi(object, object_to_js = false)]
pub struct FolderOptions {
    pub dir: String,
    pub index: Option<String>,
    pub precompressed: bool,
    pub fallthrough: bool,
}

pub fn routes_from(list: Vec<RouteOptions>, metrics: Option<Source>) -> Result<Routes> {
    let route = |mut options: RouteOptions| {
        let reason =
            || format!("the route {} has a header that HTTP cannot carry", options.pattern);
        let handler = handler_of(&options).ok_or_else(|| Error::from_reason(reason()))?;
        let methods = std::mem::take(&mut options.methods);
        Ok(Route { pattern: options.pattern.into(), methods, handler })
    };
    let metrics = metrics.map(|source| Route {
        pattern: "/metrics".into(),
        methods: vec!["GET".into(), "HEAD".into()],
        handler: Handler::Metrics(source),
    });
    list.into_iter().map(route).chain(metrics.map(Ok)).collect::<Result<_>>().map(Routes::new)
}

fn handler_of(route: &RouteOptions) -> Option<Handler> {
    let Some(ResponseOptions { status, head, body, is_file }) = &route.response else {
        return Some(Handler::Js(route.number));
    };
    Some(match &route.folder {
        Some(FolderOptions { dir, index, precompressed, fallthrough }) => {
            let folder = Folder::new(
                &route.pattern,
                dir.into(),
                index.clone(),
                head,
                *precompressed,
                *fallthrough,
            );
            Handler::Folder(folder?.into())
        }
        None if *is_file => Handler::File(
            FixedResponse::new(*status, head, Bytes::new())?,
            NamedFile { is_route: true, ..NamedFile::decode(body)?.0 },
        ),
        None => Handler::Fixed(FixedResponse::new(*status, head, Bytes::copy_from_slice(body))?),
    })
}
