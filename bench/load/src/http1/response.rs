//! Reads responses from bytes that arrive in any pieces, and checks them without keeping them.

use std::io;
use std::mem::{self, MaybeUninit};

use httparse::{ParserConfig, Status};

use crate::expected::{Check, Expected};
use crate::transport::{Verdict, malformed};

const MAX_HEADERS: usize = 128;
const MAX_HEAD: usize = 256 * 1024;

/// The outcome of reading one whole response.
#[derive(Debug, PartialEq)]
pub struct Response {
    pub verdict: Verdict,
    /// Whether the server will close the connection after this response.
    pub is_last: bool,
}

#[derive(Clone, Copy)]
enum State {
    Head,
    Body { left: u64 },
    BodyUntilClose,
    ChunkSize,
    Chunk { left: u64 },
    ChunkEnd,
    Trailers,
    Complete,
}

/// An incremental parser of one connection's responses, which judges each against an [`Expected`].
pub struct ResponseReader<'a> {
    expected: &'a Expected,
    state: State,
    /// The start of a head or framing line that a read cut short. A body is never copied here.
    partial: Vec<u8>,
    check: Check<'a>,
    is_last: bool,
}

impl<'a> ResponseReader<'a> {
    pub fn new(expected: &'a Expected) -> Self {
        let check = expected.check(0);
        Self { expected, state: State::Head, partial: Vec::new(), check, is_last: false }
    }

    /// Sets the expectation for the responses that have yet to begin.
    pub fn expect(&mut self, expected: &'a Expected) {
        self.expected = expected;
    }

    /// Consumes `input` up to the end of the next response, or all of it if none ends there.
    pub fn read(&mut self, input: &mut &[u8]) -> io::Result<Option<Response>> {
        loop {
            match self.state {
                State::Complete => {
                    self.state = State::Head;
                    return Ok(Some(Response {
                        verdict: self.check.verdict(),
                        is_last: self.is_last,
                    }));
                }
                _ if input.is_empty() => return Ok(None),
                State::Body { left } => {
                    let left = self.read_body(input, left);
                    self.state = if left == 0 { State::Complete } else { State::Body { left } };
                }
                State::Chunk { left } => {
                    let left = self.read_body(input, left);
                    self.state = if left == 0 { State::ChunkEnd } else { State::Chunk { left } };
                }
                State::BodyUntilClose => _ = self.read_body(input, u64::MAX),
                State::Head => self.read_framing(input, Self::parse_head)?,
                State::ChunkSize => self.read_framing(input, Self::parse_chunk_size)?,
                State::ChunkEnd => self.read_framing(input, Self::parse_chunk_end)?,
                State::Trailers => self.read_framing(input, Self::parse_trailer)?,
            }
        }
    }

    /// Returns the verdict on the current response, if its body ends when the connection closes.
    pub fn end_of_stream(&self) -> Option<Verdict> {
        matches!(self.state, State::BodyUntilClose).then(|| self.check.verdict())
    }

    /// Checks up to `left` bytes of the body, and returns how many remain.
    fn read_body(&mut self, input: &mut &[u8], left: u64) -> u64 {
        let (piece, rest) = input.split_at(left.min(input.len() as u64) as usize);
        *input = rest;
        self.check.body(piece);
        left - piece.len() as u64
    }

    /// Runs a parser that needs its bytes in one piece. `parse` returns how many bytes it used, or
    /// `None` if it had too few. Only in that case is anything copied.
    fn read_framing(
        &mut self,
        input: &mut &[u8],
        parse: impl Fn(&mut Self, &[u8]) -> io::Result<Option<usize>>,
    ) -> io::Result<()> {
        let mut partial = mem::take(&mut self.partial);
        let held = partial.len();
        if held > 0 {
            partial.extend_from_slice(input);
        }
        if let Some(used) = parse(self, if held > 0 { &partial } else { input })? {
            *input = &input[used - held..];
            partial.clear();
        } else {
            if held == 0 {
                partial.extend_from_slice(input);
            }
            *input = &[];
        }
        if partial.len() > MAX_HEAD {
            return Err(malformed("a head or chunk line with no end"));
        }
        self.partial = partial;
        Ok(())
    }

    fn parse_head(&mut self, bytes: &[u8]) -> io::Result<Option<usize>> {
        let mut headers = [const { MaybeUninit::uninit() }; MAX_HEADERS];
        let mut head = httparse::Response::new(&mut []);
        let parsed = ParserConfig::default()
            .parse_response_with_uninit_headers(&mut head, bytes, &mut headers)
            .map_err(malformed)?;
        let (Status::Complete(used), Some(status)) = (parsed, head.code) else { return Ok(None) };
        if status < 200 {
            return Ok(Some(used));
        }

        let (mut length, mut chunked) = (None, false);
        self.is_last = head.version == Some(0);
        for header in head.headers.iter() {
            if header.name.eq_ignore_ascii_case("content-length") {
                let parsed = str::from_utf8(header.value).ok().and_then(|text| text.parse().ok());
                length = Some(parsed.ok_or_else(|| malformed("invalid Content-Length"))?);
            } else if header.name.eq_ignore_ascii_case("transfer-encoding") {
                chunked = has_token(header.value, b"chunked");
            } else if header.name.eq_ignore_ascii_case("connection") {
                self.is_last |= has_token(header.value, b"close");
            }
        }
        self.check = self.expected.check(status);
        self.state = match length {
            _ if self.expected.head_only || matches!(status, 204 | 304) => State::Complete,
            _ if chunked => State::ChunkSize,
            Some(0) => State::Complete,
            Some(left) => State::Body { left },
            None => State::BodyUntilClose,
        };
        Ok(Some(used))
    }

    fn parse_chunk_size(&mut self, bytes: &[u8]) -> io::Result<Option<usize>> {
        let parsed = httparse::parse_chunk_size(bytes).map_err(malformed)?;
        let Status::Complete((used, left)) = parsed else { return Ok(None) };
        self.state = if left == 0 { State::Trailers } else { State::Chunk { left } };
        Ok(Some(used))
    }

    fn parse_chunk_end(&mut self, bytes: &[u8]) -> io::Result<Option<usize>> {
        match bytes {
            [b'\r'] => Ok(None),
            [b'\r', b'\n', ..] => {
                self.state = State::ChunkSize;
                Ok(Some(2))
            }
            _ => Err(malformed("a chunk longer than its size")),
        }
    }

    fn parse_trailer(&mut self, bytes: &[u8]) -> io::Result<Option<usize>> {
        if bytes.starts_with(b"\r\n") {
            self.state = State::Complete;
        }
        Ok(bytes.iter().position(|&byte| byte == b'\n').map(|end| end + 1))
    }
}

fn has_token(list: &[u8], token: &[u8]) -> bool {
    list.split(|&byte| byte == b',').any(|item| item.trim_ascii().eq_ignore_ascii_case(token))
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    use super::Verdict::{Correct, WrongBody, WrongStatus};
    use super::*;

    fn verdicts(stream: &str, piece_length: usize) -> io::Result<Vec<Verdict>> {
        let expected = Expected {
            statuses: vec![200],
            body_may_vary: false,
            body: Some(b"hello".into()),
            head_only: false,
        };
        let mut reader = ResponseReader::new(&expected);
        let mut verdicts = Vec::new();
        for mut piece in stream.as_bytes().chunks(piece_length) {
            while let Some(response) = reader.read(&mut piece)? {
                verdicts.push(response.verdict);
            }
        }
        verdicts.extend(reader.end_of_stream());
        Ok(verdicts)
    }

    #[test]
    fn judges_each_response_however_the_stream_is_cut() {
        let chunked = "200 OK\r\nTransfer-Encoding: chunked\r\n\r\n";
        let cases = [
            ("200 OK\r\nContent-Length: 5\r\n\r\nhello", Correct),
            ("200 OK\r\nContent-Length: 5\r\n\r\nhellO", WrongBody),
            ("200 OK\r\nContent-Length: 4\r\n\r\nhell", WrongBody),
            ("200 OK\r\nContent-Length: 6\r\n\r\nhello!", WrongBody),
            ("200 OK\r\nContent-Length: 0\r\n\r\n", WrongBody),
            ("500 Oops\r\nContent-Length: 5\r\n\r\nhello", WrongStatus(500)),
            ("204 No Content\r\n\r\n", WrongStatus(204)),
            ("103 Early Hints\r\n\r\nHTTP/1.1 200 OK\r\ncontent-length: 5\r\n\r\nhello", Correct),
            (&format!("{chunked}2\r\nhe\r\n3;a=b\r\nllo\r\n0\r\nSum: 1\r\n\r\n"), Correct),
            (&format!("{chunked}2\r\nhe\r\n0\r\n\r\n"), WrongBody),
            ("200 OK\r\n\r\nhello", Correct),
        ];
        let stream: String = cases.iter().map(|(text, _)| format!("HTTP/1.1 {text}")).collect();
        let expected = cases.map(|(_, verdict)| verdict);
        for piece_length in 1..=stream.len() {
            assert_eq!(verdicts(&stream, piece_length).unwrap(), expected, "by {piece_length}");
        }
    }

    #[test]
    fn refuses_broken_framing() {
        for stream in [
            "SSH-2.0\r\n",
            "HTTP/1.1 200 OK\r\nContent-Length: five\r\n\r\n",
            "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nxyz\r\n",
            "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nhello\r\n",
            &format!("HTTP/1.1 200 OK\r\nLong: {}", "a".repeat(MAX_HEAD)),
        ] {
            assert_eq!(verdicts(stream, 4096).unwrap_err().kind(), ErrorKind::InvalidData);
        }
    }
}
