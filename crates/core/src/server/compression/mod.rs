//! Decides which responses get a content coding (RFC 9110 section 8.4), and adjusts their heads.

mod encoder;
mod stream;

use bytes::Bytes;
use http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_RANGE, CONTENT_TYPE, ETAG, VARY};
use http::{HeaderMap, HeaderValue};

use super::config::{Coding, Compression};
use crate::head::{RequestHead, ResponseHead};
use crate::syntax::essence_of;
use encoder::Encoder;
pub(super) use stream::Compressor;

/// The largest body that is compressed on the core's own thread, which takes well under a
/// millisecond.
const MAX_AT_ONCE: usize = 32 * 1024;

/// Returns the codings in `offered` that the client accepts. They are sorted by the client's
/// preference, and ties keep the order of `offered`.
pub(super) fn accepted_codings<I: IntoIterator<Item = Coding>>(
    request: &RequestHead,
    offered: I,
) -> impl Iterator<Item = Coding> + use<I> {
    let weight_of = |wanted: &str| {
        let items = request.values("accept-encoding").flat_map(|it| it.split(|&byte| byte == b','));
        let mut offers = items.map(name_and_weight);
        offers.find(|(name, _)| name.eq_ignore_ascii_case(wanted.as_bytes())).map(|(_, it)| it)
    };
    let least = weight_of("identity").unwrap_or(0.0);
    let weighed = offered
        .into_iter()
        .filter_map(|coding| Some((weight_of(coding.name()).or_else(|| weight_of("*"))?, coding)));
    let mut all: Vec<_> = weighed.filter(|&(weight, _)| weight > 0.0 && weight >= least).collect();
    all.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    all.into_iter().map(|(_, coding)| coding)
}

/// Reads one item of Accept-Encoding. A weight that is not valid counts as a refusal.
fn name_and_weight(item: &[u8]) -> (&[u8], f32) {
    let mut parts = item.splitn(2, |&byte| byte == b';').map(<[u8]>::trim_ascii);
    let name = parts.next().unwrap_or_default();
    let weight = match parts.next() {
        None => Some(1.0),
        Some([b'q' | b'Q', b'=', number @ ..]) => {
            str::from_utf8(number).ok().and_then(|number| number.parse().ok())
        }
        Some(_) => None,
    };
    // RFC 9110 section 8.4.1.3 makes these two names equal.
    let name = if name.eq_ignore_ascii_case(b"x-gzip") { b"gzip" } else { name };
    (name, weight.filter(|weight| (0.0..=1.0).contains(weight)).unwrap_or(0.0))
}

pub(super) fn vary_by_coding(head: &mut ResponseHead) {
    if !head.lists(VARY, "accept-encoding") && !head.lists(VARY, "*") {
        head.add(VARY, "accept-encoding");
    }
}

/// What a request says that bears on the coding of its response.
#[derive(Clone, Copy, Default)]
pub(super) struct Offer {
    /// The client's favourite among the server's codings.
    coding: Option<Coding>,
    /// Whether If-None-Match has only strong tags. Compression makes a tag weak, so the client's
    /// copy is then not one that this server compressed.
    holds_plain_copy: bool,
}

impl Offer {
    pub fn of(request: &RequestHead, config: &Compression) -> Self {
        let offered = config.codings.iter().map(|&(coding, _)| coding);
        let coding = accepted_codings(request, offered).next();
        let holds_plain_copy = coding.is_some()
            && request.only_value("if-none-match").is_some_and(|tags| {
                tags.starts_with(b"\"") && memchr::memmem::find(tags, b"W/\"").is_none()
            });
        Self { coding, holds_plain_copy }
    }
}

/// Compresses a response if it qualifies, and updates `head` to match.
///
/// `head.length` is the body's length, if that is known. `first` is the body's start, or all of it
/// if `is_whole`. If a `Compressor` is returned, the whole body must pass through it, beginning
/// with `first`. Otherwise `first` is ready to be sent.
///
/// A 304 gets the Vary and ETag of the 200 that it stands for (RFC 9110 section 15.4.5), so its
/// type and length should be those of that response.
pub(super) fn compress(
    config: &Compression,
    offer: Offer,
    head: &mut ResponseHead,
    first: &mut Bytes,
    is_whole: bool,
) -> Option<Box<Compressor>> {
    let status = head.status.as_u16();
    let is_settled =
        head.field(CONTENT_ENCODING).is_some() || head.lists(CACHE_CONTROL, "no-transform");
    let media_type = head.field(CONTENT_TYPE);
    // An app's own 304 seldom has a type, and the response that it stands for may have had any.
    if is_settled || !media_type.map_or(status == 304, gains_from_compression) {
        return None;
    }
    let is_described = media_type.is_some() && head.length.is_some();
    vary_by_coding(head);
    let is_part = status == 206 || head.field(CONTENT_RANGE).is_some();
    let is_small = head.length.is_some_and(|length| length < config.threshold.max(1));
    let has_content = !matches!(status, 101 | 204 | 205);
    let coding = offer.coding.filter(|_| has_content && !is_part && !is_small)?;
    let level = config.codings.iter().find(|(own, _)| *own == coding)?.1;
    if status == 304 {
        if is_described || !offer.holds_plain_copy {
            fit_to_compressed_bytes(&mut head.headers);
        }
        return None;
    }

    fit_to_compressed_bytes(&mut head.headers);
    head.add(CONTENT_ENCODING, coding.name());
    head.length = None;
    if is_whole
        && (1..=MAX_AT_ONCE).contains(&first.len())
        && let Ok(whole) = Encoder::encode(coding, level, std::slice::from_ref(first))
    {
        (head.length, *first) = (Some(whole.len() as u64), whole);
        return None;
    }
    Some(Box::new(Compressor::new(coding, level, is_whole.then_some(first.len()))))
}

/// Weakens the ETag in a head or in trailers, and removes Accept-Ranges and the digests. All of
/// these were true only of the uncompressed bytes.
pub(super) fn fit_to_compressed_bytes(fields: &mut HeaderMap) {
    for name in ["accept-ranges", "content-digest", "repr-digest", "digest", "content-md5"] {
        fields.remove(name);
    }
    let strong = fields.get(ETAG).map(HeaderValue::as_bytes).filter(|tag| !tag.starts_with(b"W/"));
    if let Some(Ok(weak)) = strong.map(|tag| [b"W/", tag].concat().try_into()) {
        fields.insert(ETAG, weak);
    }
}

/// Returns whether a body with this Content-Type is worth compressing. Event streams are excluded,
/// because they live long and each would hold a compressor's memory.
fn gains_from_compression(value: &[u8]) -> bool {
    let essence = essence_of(value).to_ascii_lowercase();
    let Some((kind, name)) = str::from_utf8(&essence).ok().and_then(|it| it.split_once('/')) else {
        return false;
    };
    match (kind, name.rsplit(['+', '-']).next().unwrap_or(name)) {
        // gRPC frames and compresses its own messages.
        _ if name == "event-stream" || name.starts_with("grpc") => false,
        ("text", _) | ("font", "ttf" | "otf") => true,
        (_, last) => matches!(last, "json" | "ndjson" | "xml" | "javascript" | "yaml" | "wasm"),
    }
}
