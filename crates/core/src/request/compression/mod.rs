//! Content codings (RFC 9110 section 8.4): which responses get one, and what it does to their heads.

mod encoder;
mod stream;

use bytes::Bytes;

use super::head::RequestHead;
use crate::config::{Coding, Compression};
use crate::exchange::ResponseHead;
use crate::syntax::lists;
use encoder::Encoder;
pub(super) use stream::Compressor;

/// Up to this much is compressed where the core runs, in well under a millisecond.
const LARGEST_AT_ONCE: usize = 32 * 1024;

/// Those of `offered` that the client takes: its favourites first, and then in the order given.
pub(super) fn accepted_codings<I: IntoIterator<Item = Coding>>(
    request: &RequestHead<'_>,
    offered: I,
) -> impl Iterator<Item = Coding> + use<I> {
    let weight_of = |wanted: &str| {
        let items = request.values("accept-encoding").flat_map(|it| it.split(|&byte| byte == b','));
        items.filter_map(|item| str::from_utf8(item).ok()).find_map(|item| {
            let (name, weight) = item.split_once(';').unwrap_or((item, "q=1"));
            let weight = weight.split_once('=').and_then(|(_, q)| q.trim().parse::<f32>().ok());
            name.trim().eq_ignore_ascii_case(wanted).then(|| weight.unwrap_or(0.0))
        })
    };
    let least = weight_of("identity").unwrap_or(0.0);
    let weighed = offered
        .into_iter()
        .filter_map(|coding| Some((weight_of(coding.name()).or_else(|| weight_of("*"))?, coding)));
    let mut all: Vec<_> = weighed.filter(|&(weight, _)| weight > 0.0 && weight >= least).collect();
    all.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    all.into_iter().map(|(_, coding)| coding)
}

pub(super) fn vary_by_coding(head: &mut ResponseHead) {
    if !has_token(head, "vary", "accept-encoding") && !has_token(head, "vary", "*") {
        head.add("vary", "accept-encoding");
    }
}

/// `head.length` is the body's, if that is known. `first` is its start, or all of it if `is_whole`.
/// A result must be given the rest; without one, `first` is ready to be sent.
pub(super) fn compress(
    config: &Compression,
    accepted: Option<Coding>,
    head: &mut ResponseHead,
    (first, is_whole): (&mut Bytes, bool),
) -> Option<Box<Compressor>> {
    let is_settled = head.field("content-encoding").is_some()
        || has_token(head, "cache-control", "no-transform");
    let media_type = head.field("content-type");
    // A 304 has no type, and must vary as the response that it stands for may have.
    if is_settled || !media_type.map_or(head.status == 304, gains_from_compression) {
        return None;
    }
    vary_by_coding(head);
    let is_part = head.status == 206 || head.field("content-range").is_some();
    let is_small = head.length.is_some_and(|length| length < config.threshold.max(1));
    let has_body = !matches!(head.status, 101 | 204 | 205 | 304);
    let coding = accepted.filter(|_| has_body && !is_part && !is_small)?;
    let level = config.codings.iter().find(|(own, _)| *own == coding)?.1;

    // Other bytes go out, so a strong tag, ranges and digests would be false.
    let tag =
        head.field("etag").map(|tag| [b"W/", tag.strip_prefix(b"W/").unwrap_or(tag)].concat());
    head.remove(&["etag", "accept-ranges", "content-digest", "repr-digest", "content-md5"]);
    tag.into_iter().for_each(|tag| head.add("etag", tag));
    head.add("content-encoding", coding.name());
    head.length = None;
    if is_whole
        && (1..=LARGEST_AT_ONCE).contains(&first.len())
        && let Ok(whole) = Encoder::new(coding, level, Some(first.len()))
            .and_then(|encoder| encoder.finish(std::slice::from_ref(first)))
    {
        (head.length, *first) = (Some(whole.len() as u64), whole);
        return None;
    }
    Some(Box::new(Compressor::new(coding, level)))
}

fn has_token(head: &ResponseHead, name: &str, token: &str) -> bool {
    head.fields()
        .any(|(own, value)| own.eq_ignore_ascii_case(name.as_bytes()) && lists(value, token))
}

/// An event stream is left alone: it lives long, and each would hold a compressor's memory.
fn gains_from_compression(value: &[u8]) -> bool {
    let essence = value.split(|&byte| byte == b';').next().unwrap_or_default();
    let essence = essence.trim_ascii().to_ascii_lowercase();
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
