//! Takes a request's head out of the input as it came, before hyper parses a copy.
//!
//! This module looks only for the first blank line and for the target. hyper decides whether the
//! head is valid, and what it says about a body.

use std::ops::Range;
use std::sync::LazyLock;

use handoff_buffers::Buffer;
use handoff_engine::Input;
use memchr::memchr_iter;
use memchr::memmem::Finder;

use crate::head::MAX_FIELDS;
use crate::syntax::alphanumeric_and;

/// hyper has room on its stack for this many fields, and must allocate for any other limit.
pub(super) const USUAL_FIELDS: usize = 100;
/// The length of the shortest line that holds a field: `a:` and a line feed.
const MIN_FIELD_BYTES: usize = 3;
const MAX_URI_BYTES: usize = u16::MAX as usize - 1;
const IN_URI: [bool; 256] = alphanumeric_and(b"!#$%&'()*+,-./:;=?@[\\]^_{|}~");

/// The limits that hyper must have for a head.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Limits {
    pub fields: usize,
    pub bytes: usize,
}

/// A request's head, or its start, exactly as the client sent it, with the position of its target.
/// Nothing in it has been validated.
pub(super) struct RawHead {
    pub text: Buffer,
    pub target: Range<usize>,
    /// A copy of the head with "/" as its target. hyper parses this copy if the real target is one
    /// that Node and Bun serve but a `Uri` cannot hold.
    substitute: Option<Box<[u8]>>,
}

impl RawHead {
    fn new(text: Buffer) -> Self {
        let start = text.iter().position(|&byte| byte == b' ').map_or(text.len(), |at| at + 1);
        let run = |from: usize, is_in: fn(u8) -> bool| {
            from + text[from..].iter().take_while(|&&byte| is_in(byte)).count()
        };
        let end_of_uri = run(start, |byte| IN_URI[usize::from(byte)]);
        let target = start..run(end_of_uri, |byte| byte > b' ' && byte != 0x7f);
        let is_uri = target.end == end_of_uri;
        let substitute = (!is_uri || target.len() > MAX_URI_BYTES)
            .then(|| [&text[..start], b"/", &text[target.end..]].concat().into());
        Self { text, target, substitute }
    }

    /// Returns the bytes that hyper is to parse.
    pub fn for_hyper(&self) -> &[u8] {
        self.substitute.as_deref().unwrap_or(&self.text)
    }

    pub fn limits(&self, max_bytes: usize) -> Limits {
        let may_have_many = self.text.len() > USUAL_FIELDS * MIN_FIELD_BYTES;
        let lines = if may_have_many { memchr_iter(b'\n', &self.text).count() } else { 0 };
        let bytes = max_bytes - (self.text.len() - self.for_hyper().len());
        Limits { fields: if lines > USUAL_FIELDS { MAX_FIELDS } else { USUAL_FIELDS }, bytes }
    }
}

/// How much of a head `HeadFinder::find` has found at the start of the input.
pub(super) enum Found {
    /// There is nothing new for hyper to look at.
    Nothing,
    /// A copy of a head's start, which hyper may already have cause to refuse.
    Start(RawHead),
    /// A whole head, which has been taken out of the input.
    Whole(RawHead),
}

/// Finds where each head ends in one connection's input, and keeps its place between reads.
#[derive(Default)]
pub(super) struct HeadFinder {
    /// How much of a partial head has been searched, so that a head that trickles in is not
    /// searched and parsed again for every byte.
    searched: usize,
}

impl HeadFinder {
    pub fn find(&mut self, input: &mut Input, max_bytes: usize) -> Found {
        // Some clients send a blank line after a body, and that is not the start of a request.
        input.consume(input.iter().take_while(|byte| matches!(byte, b'\r' | b'\n')).count());
        let allowed = &input[..input.len().min(max_bytes)];
        if let Some(end) = end_of_blank_line(allowed, self.searched.saturating_sub(2)) {
            self.searched = 0;
            return Found::Whole(RawHead::new(input.split_off_front(end)));
        }
        let is_first_look = std::mem::replace(&mut self.searched, allowed.len()) == 0;
        match !allowed.is_empty() && (is_first_look || allowed.len() == max_bytes) {
            true => Found::Start(RawHead::new(allowed.into())),
            false => Found::Nothing,
        }
    }
}

/// Finds the first blank line that follows a line feed at or after `from`. A blank line may lack its
/// carriage return. Two searches of a browser's head cost less than one for each of its lines.
fn end_of_blank_line(bytes: &[u8], from: usize) -> Option<usize> {
    static BLANK_LINES: LazyLock<[Finder<'_>; 2]> =
        LazyLock::new(|| [Finder::new("\n\r\n"), Finder::new("\n\n")]);
    BLANK_LINES.iter().fold(None, |earliest, finder| {
        let start = finder.find(&bytes[from..earliest.unwrap_or(bytes.len())]);
        start.map(|start| from + start + finder.needle().len()).or(earliest)
    })
}
