//! Finds a request's route, by its method and its path.

use std::borrow::Cow;
use std::sync::Arc;

use bytes::Bytes;
use path_tree::PathTree;
use percent_encoding::{CONTROLS, percent_decode, percent_encode};
use url::Url;

use super::conditions::{Validators, in_place_of};
use super::files::{Folder, NamedFile};
use super::response::Response;
use crate::head::{RequestHead, ResponseHead};
use crate::metrics::Source;

/// A response that a route gives with no JS, as often as it is asked for.
pub struct FixedResponse {
    head: ResponseHead,
    body: Bytes,
    /// The validators for conditional requests. Only a successful response has them.
    validators: Option<Validators>,
}

impl FixedResponse {
    /// Makes a fixed response. `head` is the text of a `Response` message. Returns `None` if
    /// `status` and `head` are not a valid final HTTP head.
    pub fn new(status: u32, head: &[u8], body: Bytes) -> Option<Self> {
        let head = ResponseHead::parse(status, 0, head).ok().filter(|_| status >= 200)?;
        Some(Self::of(head, body))
    }

    /// Completes a `FIXED` response from JS, whose body `order` holds the request's head, a NUL and
    /// the content. Returns `None` if `order` is malformed.
    pub(super) fn respond_once(head: ResponseHead, order: &Bytes) -> Option<Response> {
        let end = memchr::memchr(0, order)?;
        let request = RequestHead::from_js(&order[..end]);
        Some(Self::of(head, order.slice(end + 1..)).respond(&request))
    }

    pub(super) fn head(&self) -> &ResponseHead {
        &self.head
    }

    fn of(head: ResponseHead, body: Bytes) -> Self {
        let validators =
            Some(Validators::of(&head)).filter(|it| head.status.is_success() && !it.are_absent());
        Self { head, body, validators }
    }

    pub(super) fn respond(&self, request: &RequestHead) -> Response {
        let head = self.head.clone();
        let validators = self.validators.as_ref().filter(|_| request.may_have_conditions());
        match validators.and_then(|own| own.failed_condition(request)) {
            Some(status) => {
                Response::whole(in_place_of(head, self.body.len() as u64, status), Bytes::new())
            }
            None => Response::whole(head, self.body.clone()),
        }
    }
}

/// What answers the requests that match a route. The core answers all but `Js` by itself.
pub enum Handler {
    /// A JS handler, with the number that JS knows the route by, which is never 0.
    Js(u32),
    Fixed(FixedResponse),
    /// A file, which is sent with the head of the `FixedResponse`.
    File(FixedResponse, NamedFile),
    Folder(Arc<Folder>),
    Metrics(Source),
}

/// One entry of a routing table: the paths and methods that it matches, and what answers them.
pub struct Route {
    /// The path pattern. Each segment is literal or `:name`, and the last may be `*`.
    pub pattern: Arc<str>,
    /// The methods that the route matches. An empty list matches every method.
    pub methods: Vec<String>,
    pub handler: Handler,
}

impl Route {
    /// Returns the number that JS knows a request's route by, or 0 if the request has no route.
    /// Returns `None` if the core answers the route.
    pub(super) fn number_in_js(route: Option<&Self>) -> Option<u32> {
        match route.map(|route| &route.handler) {
            None => Some(0),
            Some(&Handler::Js(number)) => Some(number),
            Some(_) => None,
        }
    }
}

#[derive(Default)]
struct Tree {
    all: PathTree<usize>,
    wildcards: PathTree<usize>,
}

impl Tree {
    fn insert(&mut self, shape: &str, index: usize) {
        _ = self.all.insert(shape, index);
        if shape.ends_with('*') {
            _ = self.wildcards.insert(shape, index);
        }
    }

    /// Returns the index of the route that matches `path`. path-tree lets a parameter match an
    /// empty segment, which here only a wildcard may do.
    fn find(&self, path: &str) -> Option<usize> {
        let (&index, found) = self.all.find(path)?;
        let Some(gap) = path.as_bytes().windows(2).position(|pair| pair == b"//") else {
            return Some(index);
        };
        let is_parameter = |(name, _): &(&str, &str)| *name == "p";
        match found.params_iter().filter(is_parameter).any(|(_, value)| value.is_empty()) {
            true => self.wildcards.find(&path[..=gap]).map(|(&index, _)| index),
            false => Some(index),
        }
    }
}

/// A routing table, which never changes. New routes replace the whole table.
#[derive(Default)]
pub struct Routes {
    all: Vec<Route>,
    /// One tree for each method that a route names. Each tree also has the routes for any method,
    /// and the last tree has only those.
    trees: Vec<(Option<String>, Tree)>,
}

impl Routes {
    /// Builds the table. Of two routes with the same shape, a route that names the method wins, and
    /// otherwise the later route does.
    pub fn new(all: Vec<Route>) -> Self {
        let mut methods: Vec<_> = all.iter().flat_map(|route| route.methods.clone()).collect();
        methods.sort();
        methods.dedup();
        let shapes: Vec<_> = all.iter().map(|route| shape_of(&route.pattern)).collect();
        let tree_for = |method: Option<String>| {
            let (mut tree, routes) = (Tree::default(), || all.iter().enumerate());
            let general = routes().filter(|(_, route)| route.methods.is_empty());
            let own = routes().filter(|(_, it)| method.iter().any(|m| it.methods.contains(m)));
            general.chain(own).for_each(|(index, _)| tree.insert(&shapes[index], index));
            (method, tree)
        };
        let trees = methods.into_iter().map(Some).chain([None]).map(tree_for).collect();
        Self { all, trees }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Finds a request's route by the path that the handler will see in `request.url`. A route that
    /// guards a path could otherwise be bypassed by another spelling of that path.
    #[inline]
    pub(super) fn find(&self, method: &str, path: &[u8]) -> Option<&Route> {
        if self.all.is_empty() {
            return None;
        }
        let (_, tree) = self.trees.iter().find(|(own, _)| own.iter().all(|own| own == method))?;
        let find = |path: &str| tree.find(path).map(|index| &self.all[index]);
        let passes_on =
            |route: &Route| matches!(&route.handler, Handler::Folder(it) if it.passes_on(path));
        let spelt = find(&decoded(path)).filter(|route| !passes_on(route));
        match without_dots(path) {
            // A folder gets the path as it was spelt, and refuses dot segments itself.
            _ if matches!(spelt, Some(Route { handler: Handler::Folder(_), .. })) => spelt,
            Some(normal) => find(&decoded(normal.path().as_bytes()))
                .filter(|it| !matches!(it.handler, Handler::Folder(_))),
            None => spelt,
        }
    }
}

/// Converts a pattern to path-tree's syntax. JS reads the parameters by their position, so they
/// need no names here.
fn shape_of(pattern: &str) -> String {
    let segment = |text: &str| match text {
        "*" => "*".to_owned(),
        _ if text.starts_with(':') => ":p".to_owned(),
        _ => decoded(text.as_bytes()).into_owned(),
    };
    pattern.split('/').map(segment).collect::<Vec<_>>().join("/")
}

/// Returns the one spelling that a path is matched by. Every escape is decoded, except for the
/// bytes that would change the path's segments or are special in path-tree's syntax.
fn decoded(path: &[u8]) -> Cow<'_, str> {
    const SPECIAL: &[u8] = b"%:*+?\\";
    if !path.iter().any(|byte| SPECIAL.contains(byte)) {
        return String::from_utf8_lossy(path);
    }
    let mut bytes = Vec::with_capacity(path.len());
    for (index, segment) in path.split(|&byte| byte == b'/').enumerate() {
        bytes.extend((index > 0).then_some(b'/'));
        for byte in percent_decode(segment) {
            match byte == b'/' || SPECIAL.contains(&byte) {
                true => bytes.extend(percent_encoding::percent_encode_byte(byte).bytes()),
                false => bytes.push(byte),
            }
        }
    }
    String::from_utf8_lossy(&bytes).into_owned().into()
}

/// Resolves `.`, `..` and backslashes as the URL standard does. Returns `None` for a path that
/// plainly has none of them, as nearly every path does.
fn without_dots(path: &[u8]) -> Option<Url> {
    let may_begin_dots = |pair: &[u8]| matches!(pair, b"/." | b"/%");
    if !path.contains(&b'\\') && !path.windows(2).any(may_begin_dots) {
        return None;
    }
    Url::parse(&format!("http://host{}", percent_encode(path, CONTROLS))).ok()
}
