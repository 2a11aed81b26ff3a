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
    /// Only a successful response has conditions.
    validators: Option<Validators>,
}

impl FixedResponse {
    /// `head` is the text of a `Response` message. `None` if HTTP cannot carry it.
    pub fn new(status: u32, head: &[u8], body: Bytes) -> Option<Self> {
        let head = ResponseHead::parse(status, 0, head).ok().filter(|_| status >= 200)?;
        Some(Self::of(head, body))
    }

    /// The answer to a `FIXED` response from JS, whose body is `order`. `None` if that is malformed.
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

pub enum Handler {
    /// With the number that JS knows it by, which is never 0.
    Js(u32),
    Fixed(FixedResponse),
    /// With the head that it is sent with.
    File(FixedResponse, NamedFile),
    Folder(Arc<Folder>),
    Metrics(Source),
}

pub struct Route {
    /// Its segments are literal, or `:name`, or at the end `*`.
    pub pattern: Arc<str>,
    /// None stands for all.
    pub methods: Vec<String>,
    pub handler: Handler,
}

impl Route {
    /// Gives what JS knows a request's route by, which is 0 if it has none. Gives `None` if the core answers.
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

    /// path-tree lets a parameter be an empty segment, which only a wildcard may take.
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

#[derive(Default)]
pub struct Routes {
    all: Vec<Route>,
    /// Each also has the routes for any method, and the last has only those.
    trees: Vec<(Option<String>, Tree)>,
}

impl Routes {
    /// Of two with the same shape, one that names the method wins, and then the later one.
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

    /// It goes by the path that the handler will see in `request.url`, or a route that guards a
    /// path could be passed by another spelling of it.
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
            // A folder refuses such a path.
            _ if matches!(spelt, Some(Route { handler: Handler::Folder(_), .. })) => spelt,
            Some(normal) => find(&decoded(normal.path().as_bytes()))
                .filter(|it| !matches!(it.handler, Handler::Folder(_))),
            None => spelt,
        }
    }
}

/// In path-tree's syntax. JS reads the parameters by their place, so they need no names here.
fn shape_of(pattern: &str) -> String {
    let segment = |text: &str| match text {
        "*" => "*".to_owned(),
        _ if text.starts_with(':') => ":p".to_owned(),
        _ => decoded(text.as_bytes()).into_owned(),
    };
    pattern.split('/').map(segment).collect::<Vec<_>>().join("/")
}

/// One spelling for each path: all is decoded, but for what would change its segments, or is
/// special in a shape.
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

/// Resolves `.`, `..` and backslashes as the URL standard does. Gives `None` for a path that
/// plainly has none, which is nearly every one.
fn without_dots(path: &[u8]) -> Option<Url> {
    let may_begin_dots = |pair: &[u8]| matches!(pair, b"/." | b"/%");
    if !path.contains(&b'\\') && !path.windows(2).any(may_begin_dots) {
        return None;
    }
    Url::parse(&format!("http://host{}", percent_encode(path, CONTROLS))).ok()
}
