//! Which part of a file a request gets, by its conditions and its range (RFC 9110 sections 13, 14).

use std::fs::Metadata;
use std::io;
use std::ops::Range;
use std::time::{SystemTime, UNIX_EPOCH};

use headers::{
    ETag, HeaderMapExt, IfMatch, IfModifiedSince, IfNoneMatch, IfRange, IfUnmodifiedSince,
    LastModified,
};
use http::header::{IF_RANGE, RANGE};
use http::request::Parts;
use http::{HeaderMap, Method, StatusCode};

pub(super) struct Validators {
    tag: ETag,
    modified: SystemTime,
}

impl Validators {
    /// The tag is strong, so that a broken download can be resumed with it.
    pub fn of(metadata: &Metadata) -> io::Result<Self> {
        let modified = metadata.modified()?;
        let nanos = modified.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        let tag =
            format!("\"{:x}-{nanos:x}\"", metadata.len()).parse().map_err(io::Error::other)?;
        Ok(Self { tag, modified: modified.min(SystemTime::now()).max(UNIX_EPOCH) })
    }

    pub fn add_to(self, headers: &mut HeaderMap) {
        headers.typed_insert(self.tag);
        headers.typed_insert(LastModified::from(self.modified));
    }
}

pub(super) enum Selection {
    Whole,
    Part(Range<u64>),
    Unsatisfiable,
    NotModified,
    PreconditionFailed,
}

impl Selection {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::Whole => StatusCode::OK,
            Self::Part(_) => StatusCode::PARTIAL_CONTENT,
            Self::Unsatisfiable => StatusCode::RANGE_NOT_SATISFIABLE,
            Self::NotModified => StatusCode::NOT_MODIFIED,
            Self::PreconditionFailed => StatusCode::PRECONDITION_FAILED,
        }
    }
}

pub(super) fn select(request: &Parts, validators: &Validators, size: u64) -> Selection {
    let (headers, Validators { tag, modified }) = (&request.headers, validators);
    let as_expected = match headers.typed_get::<IfMatch>() {
        Some(tags) => tags.precondition_passes(tag),
        None => headers
            .typed_get::<IfUnmodifiedSince>()
            .is_none_or(|since| since.precondition_passes(*modified)),
    };
    if !as_expected {
        return Selection::PreconditionFailed;
    }
    let changed = match headers.typed_get::<IfNoneMatch>() {
        Some(tags) => tags.precondition_passes(tag),
        None => {
            headers.typed_get::<IfModifiedSince>().is_none_or(|since| since.is_modified(*modified))
        }
    };
    if !changed {
        return Selection::NotModified;
    }
    let same_file = !headers.contains_key(IF_RANGE)
        || headers
            .typed_get::<IfRange>()
            .is_some_and(|known| !known.is_modified(Some(tag), Some(&(*modified).into())));
    let range =
        headers.get(RANGE).filter(|_| same_file && request.method == Method::GET && size > 0);
    match range.and_then(|range| single_range(range.to_str().ok()?, size)) {
        None => Selection::Whole,
        Some(range) if range.is_empty() => Selection::Unsatisfiable,
        Some(range) => Selection::Part(range),
    }
}

/// `None` for several ranges or bad syntax, where a server may send the whole file. The `headers`
/// crate would lose a suffix that is longer than the file.
fn single_range(text: &str, size: u64) -> Option<Range<u64>> {
    let (unit, range) = text.split_once('=')?;
    if !unit.eq_ignore_ascii_case("bytes") {
        return None;
    }
    match range.trim().split_once('-')? {
        ("", suffix) => Some(size.saturating_sub(suffix.parse().ok()?)..size),
        (first, "") => Some(first.parse().ok()?..size),
        (first, last) => {
            let (first, last): (u64, u64) = (first.parse().ok()?, last.parse().ok()?);
            (first <= last).then(|| first..last.saturating_add(1).min(size))
        }
    }
}
