//! A request's head: its bytes, and the few things in them that every request needs.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Version {
    Http10,
    Http11,
    Http2,
    Http3,
}

impl Version {
    pub fn as_str(self) -> &'static str {
        ["HTTP/1.0", "HTTP/1.1", "HTTP/2", "HTTP/3"][self as usize]
    }
}

pub(crate) struct RequestHead<'a> {
    /// In HTTP/1's syntax, from the request line to the blank one.
    pub bytes: &'a [u8],
    pub method: &'a str,
    pub target: &'a [u8],
    pub version: Version,
    pub host: HostField<'a>,
    pub expects_continue: bool,
    /// It has an Upgrade field.
    pub offers_upgrade: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HostField<'a> {
    Missing,
    One(&'a [u8]),
    /// It is repeated, or differs from `:authority`.
    Ambiguous,
}

impl<'a> RequestHead<'a> {
    /// Only its method and its fields are real.
    pub fn for_its_fields(bytes: &'a [u8]) -> Self {
        Self {
            bytes,
            method: str::from_utf8(before(b' ', bytes)).unwrap_or_default(),
            target: b"/",
            version: Version::Http11,
            host: HostField::Missing,
            expects_continue: false,
            offers_upgrade: false,
        }
    }

    /// A quick look for a field whose name starts with `If-`.
    pub fn may_have_conditions(&self) -> bool {
        let starts_one = |end: usize| self.bytes.get(end + 1..end + 4);
        let starts = memchr::memchr_iter(b'\n', self.bytes).filter_map(starts_one);
        starts.into_iter().any(|start| start.eq_ignore_ascii_case(b"if-"))
    }

    /// The value of each field with this name.
    pub fn values(&self, name: &str) -> impl Iterator<Item = &'a [u8]> {
        self.bytes.split(|&byte| byte == b'\n').skip(1).filter_map(move |line| {
            let (own, rest) = line.split_at_checked(name.len())?;
            let value = rest.strip_prefix(b":")?;
            own.eq_ignore_ascii_case(name.as_bytes()).then(|| value.trim_ascii())
        })
    }

    /// `None` if the field is missing or repeated.
    pub fn only_value(&self, name: &str) -> Option<&'a [u8]> {
        let mut values = self.values(name);
        values.next().filter(|_| values.next().is_none())
    }

    /// `None` if the target has none of the forms of RFC 9112 section 3.2 that name a resource.
    pub fn split_target(&self) -> Option<Target<'a>> {
        // A fragment does not belong here, but some clients send one.
        let whole = before(b'#', self.target);
        if whole.starts_with(b"/") || whole == b"*" {
            return Some(Target { authority: None, path_and_query: whole });
        }
        let scheme = before(b':', whole);
        let rest = whole[scheme.len()..].strip_prefix(b"://")?;
        let length = memchr::memchr2(b'/', b'?', rest).unwrap_or(rest.len());
        let (authority, path_and_query) = rest.split_at(length);
        let is_http = scheme.eq_ignore_ascii_case(b"http") || scheme.eq_ignore_ascii_case(b"https");
        is_http.then_some(Target { authority: Some(authority), path_and_query })
    }
}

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

    /// With its question mark, or empty.
    pub fn query(&self) -> &'a [u8] {
        &self.path_and_query[before(b'?', self.path_and_query).len()..]
    }
}

fn before(mark: u8, text: &[u8]) -> &[u8] {
    &text[..memchr::memchr(mark, text).unwrap_or(text.len())]
}
