//! A message as bytes: six words, the text, the body, then padding to a multiple of four.
//!
//! The words are kind + flags × 256, slot, generation, value, text length and body length. They
//! are in the machine's byte order, which is how JS's `Int32Array` reads them.

use crate::{Header, Id};

pub const HEADER_BYTES: usize = 24;

/// A message in the form that a carrier moves, with its text and body borrowed. A text or body that
/// travels as an attachment is empty here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame<'a> {
    pub header: Header,
    pub text: &'a [u8],
    pub body: &'a [u8],
}

impl Frame<'_> {
    pub fn encoded_len(&self) -> usize {
        (HEADER_BYTES + self.text.len() + self.body.len()).next_multiple_of(4)
    }

    pub fn append_to(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.encoded_len();
        out.reserve(self.encoded_len());
        out.extend_from_slice(self.header_words().as_flattened());
        out.extend_from_slice(self.text);
        out.extend_from_slice(self.body);
        out.resize(end, 0);
    }

    pub(crate) fn header_words(&self) -> [[u8; 4]; 6] {
        let Header { kind, flags, id, value } = self.header;
        let (text, body) = (self.text.len() as u32, self.body.len() as u32);
        [u32::from(kind) | flags << 8, id.slot, id.generation, value, text, body]
            .map(u32::to_ne_bytes)
    }
}

/// The error for bytes that no correct writer produces. It holds a description of the fault.
#[derive(Debug, PartialEq, Eq)]
pub struct Malformed(pub &'static str);

impl std::fmt::Display for Malformed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "malformed message: {}", self.0)
    }
}

impl std::error::Error for Malformed {}

/// An iterator that decodes frames from bytes. It stops when the bytes end, when a zero word marks
/// the rest as unused, or after a malformed frame.
pub struct Frames<'a>(pub &'a [u8]);

impl<'a> Iterator for Frames<'a> {
    type Item = Result<Frame<'a>, Malformed>;

    fn next(&mut self) -> Option<Self::Item> {
        let bytes = std::mem::take(&mut self.0);
        if bytes.is_empty() || bytes.starts_with(&[0; 4]) {
            return None;
        }
        Some(decode(bytes).map(|(frame, rest)| {
            self.0 = rest;
            frame
        }))
    }
}

fn decode(bytes: &[u8]) -> Result<(Frame<'_>, &[u8]), Malformed> {
    const CUT_SHORT: Malformed = Malformed("a frame is cut short");
    let words = bytes.as_chunks().0.first_chunk::<6>().ok_or(CUT_SHORT)?;
    let [first, slot, generation, value, text_len, body_len] = words.map(u32::from_ne_bytes);
    let header =
        Header { kind: first as u8, flags: first >> 8, id: Id { slot, generation }, value };
    let (text, rest) =
        bytes[HEADER_BYTES..].split_at_checked(text_len as usize).ok_or(CUT_SHORT)?;
    let body = rest.get(..body_len as usize).ok_or(CUT_SHORT)?;
    let frame = Frame { header, text, body };
    Ok((frame, bytes.get(frame.encoded_len()..).ok_or(CUT_SHORT)?))
}
