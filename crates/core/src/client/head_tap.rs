//! Records the raw bytes of a response's head while hyper reads it.
//!
//! JS reads the fields from that text. The text also reveals the few heads that hyper accepts and
//! Node refuses.

use memchr::{memchr, memchr_iter};

use super::error::CallError;

/// The offset of the status code in a head, after `HTTP/1.1 `.
const STATUS_START: usize = 9;
const USUAL_HEAD_BYTES: usize = 512;

/// The recorder of one HTTP/1 connection's response heads. Each `listen` starts it afresh, and it
/// stops by itself at the end of the final head.
#[derive(Default)]
pub(super) struct HeadTap {
    /// The prefix that was given to `listen`, followed by as much of the head as has arrived.
    text: Vec<u8>,
    start: usize,
    is_listening: bool,
    has_seen_continue: bool,
}

impl HeadTap {
    pub fn listen(&mut self, prefix: &str) {
        let mut text = Vec::with_capacity(USUAL_HEAD_BYTES);
        text.extend_from_slice(prefix.as_bytes());
        *self = Self { text, start: prefix.len(), is_listening: true, has_seen_continue: false };
    }

    /// Records bytes that hyper has read. Interim (1xx) heads other than 101 are skipped, as hyper
    /// skips them.
    pub fn observe(&mut self, mut bytes: &[u8]) {
        while self.is_listening && !bytes.is_empty() {
            let length = memchr(b'\n', bytes).map_or(bytes.len(), |end| end + 1);
            self.text.extend_from_slice(bytes.split_off(..length).unwrap_or_default());
            match self.head() {
                b"\r\n" | b"\n" => self.text.truncate(self.start),
                [.., b'\n', b'\r', b'\n'] | [.., b'\n', b'\n'] => self.end_head(),
                _ => {}
            }
        }
    }

    pub fn has_seen_continue(&self) -> bool {
        self.has_seen_continue
    }

    pub fn as_malformed(&self) -> CallError {
        CallError::MalformedHead(self.head().into())
    }

    /// Returns the recorded text, or an error if Node would refuse the head. Call this once hyper
    /// has accepted the head.
    pub fn finish(&mut self, max_bytes: usize) -> Result<Vec<u8>, CallError> {
        let head = self.head();
        let (mut start, mut size, mut lengths, mut is_coded) = (0, 0, 0, false);
        for end in memchr_iter(b'\n', head) {
            let Some(line) = head[start..end].strip_suffix(b"\r") else {
                return Err(self.as_malformed());
            };
            if let Some(colon) = memchr(b':', line).filter(|_| start > 0) {
                let name = &line[..colon];
                size += colon + line[colon + 1..].trim_ascii_start().len();
                lengths += usize::from(name.eq_ignore_ascii_case(b"content-length"));
                is_coded |= name.eq_ignore_ascii_case(b"transfer-encoding");
            }
            start = end + 1;
        }
        match (size >= max_bytes, lengths + usize::from(is_coded)) {
            (true, _) => Err(CallError::HeadTooLarge),
            (_, 2..) => Err(self.as_malformed()),
            _ => Ok(std::mem::take(&mut self.text)),
        }
    }

    fn head(&self) -> &[u8] {
        self.text.get(self.start..).unwrap_or_default()
    }

    fn end_head(&mut self) {
        match self.head().get(STATUS_START..).unwrap_or_default() {
            [b'1', b'0', b'1', ..] => self.is_listening = false,
            status @ [b'1', ..] => {
                self.has_seen_continue |= status.starts_with(b"100");
                self.text.truncate(self.start);
            }
            _ => self.is_listening = false,
        }
    }
}
