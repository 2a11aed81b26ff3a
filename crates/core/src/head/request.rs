//! A request's head, kept as its text and the few parsed parts that every request needs.

use std::ops::Range;

use handoff_buffers::Buffer;
use http::{Method, Version};
use memchr::{memchr, memchr_iter, memchr2};

/// A request's method, target and fields. The head owns its bytes, so it can be kept, or sent to
/// another thread.
#[derive(Clone)]
pub struct RequestHead {
    /// The head in HTTP/1's syntax, from the request line to the blank line. JS reads this text.
    pub(crate) text: Buffer,
    pub(crate) method: Method,
    /// The position of the target in `text`. The target is not kept as a `Uri`, because a `Uri`
    /// refuses bytes that Node serves.
    pub(crate) target: Range<usize>,
    pub(crate) version: Version,
    pub(crate) host: HostField,
    pub(crate) expects_continue: bool,
}

/// The state of a request's Host field, which says whether the request names exactly one host.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HostField {
    Missing,
    Single,
    /// The field is repeated, or differs from `:authority`.
    Ambiguous,
}

impl RequestHead {
    /// Parses a head that JS has sent. Only the method and the fields are set, so the target must
    /// be read by `target_in_text`.
    pub(crate) fn from_js(text: &[u8]) -> Self {
        Self {
            method: Method::from_bytes(before(b' ', text)).unwrap_or_default(),
            text: text.into(),
            target: 0..0,
            version: Version::HTTP_11,
            host: HostField::Missing,
            expects_continue: false,
        }
    }

    pub fn method(&self) -> &Method {
        &self.method
    }

    pub fn path(&self) -> &[u8] {
        self.split_target().unwrap_or_default().path()
    }

    /// Returns the query with its question mark, or an empty slice if there is no query.
    pub fn query(&self) -> &[u8] {
        self.split_target().unwrap_or_default().query()
    }

    /// Returns the value of each field that has this name, ignoring case.
    pub fn values<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a [u8]> {
        self.line_starts().filter_map(move |rest| {
            let (own, rest) = rest.split_at_checked(name.len())?;
            let value = rest.strip_prefix(b":")?;
            own.eq_ignore_ascii_case(name.as_bytes()).then(|| before(b'\n', value).trim_ascii())
        })
    }

    /// Finds the target in the request line, for a head from JS, in which `target` is not set.
    pub(crate) fn target_in_text(&self) -> &[u8] {
        self.text.splitn(3, |&byte| byte == b' ').nth(1).unwrap_or_default()
    }

    /// Returns the name and the value of each field.
    pub(crate) fn fields(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        self.line_starts().filter_map(|rest| {
            let line = before(b'\n', rest);
            let colon = memchr(b':', line)?;
            Some((&line[..colon], line[colon + 1..].trim_ascii()))
        })
    }

    /// Returns the value of a field, or `None` if the field is missing or repeated.
    pub(crate) fn only_value(&self, name: &str) -> Option<&[u8]> {
        let mut values = self.values(name);
        values.next().filter(|_| values.next().is_none())
    }

    /// Returns whether the name of any field starts with `If-`, as a quick test for a conditional
    /// request.
    pub(crate) fn may_have_conditions(&self) -> bool {
        let mut starts = self.line_starts().filter_map(|rest| rest.get(..3));
        starts.any(|start| start.eq_ignore_ascii_case(b"if-"))
    }

    /// Splits the target into its parts. Returns `None` if the target has none of the forms of RFC
    /// 9112 section 3.2 that name a resource.
    pub(crate) fn split_target(&self) -> Option<Target<'_>> {
        // A target should have no fragment, but some clients send one.
        let whole = before(b'#', &self.text[self.target.clone()]);
        if whole.starts_with(b"/") || whole == b"*" {
            return Some(Target { authority: None, path_and_query: whole });
        }
        let scheme = before(b':', whole);
        let rest = whole[scheme.len()..].strip_prefix(b"://")?;
        let length = memchr2(b'/', b'?', rest).unwrap_or(rest.len());
        let (authority, path_and_query) = rest.split_at(length);
        let is_http = scheme.eq_ignore_ascii_case(b"http") || scheme.eq_ignore_ascii_case(b"https");
        is_http.then_some(Target { authority: Some(authority), path_and_query })
    }

    /// For each line after the first, returns the text from that line's start to the head's end.
    fn line_starts(&self) -> impl Iterator<Item = &[u8]> {
        memchr_iter(b'\n', &self.text).map(|end| &self.text[end + 1..])
    }
}

/// The parts of a request's target, borrowed from its head. Only a target in absolute form has an
/// authority.
#[derive(Clone, Copy, Default)]
pub(crate) struct Target<'a> {
    pub authority: Option<&'a [u8]>,
    pub path_and_query: &'a [u8],
}

impl<'a> Target<'a> {
    pub fn path(&self) -> &'a [u8] {
        match before(b'?', self.path_and_query) {
            [] => b"/",
            path => path,
        }
    }

    /// Returns the query with its question mark, or an empty slice if there is no query.
    pub fn query(&self) -> &'a [u8] {
        &self.path_and_query[before(b'?', self.path_and_query).len()..]
    }
}

/// Returns the name of an HTTP version, as the log and a head's text spell it.
pub(crate) fn version_name(version: Version) -> &'static str {
    match version {
        Version::HTTP_10 => "HTTP/1.0",
        Version::HTTP_2 => "HTTP/2",
        Version::HTTP_3 => "HTTP/3",
        _ => "HTTP/1.1",
    }
}

fn before(mark: u8, text: &[u8]) -> &[u8] {
    &text[..memchr(mark, text).unwrap_or(text.len())]
}
