//! A request's head, and how its body is framed (RFC 9112 sections 2 to 6).
//!
//! Whatever another parser could frame in a different way is refused: it could smuggle a request.

use handoff_engine::Input;
use httparse::{EMPTY_HEADER, Header, Status};
use memchr::{memchr, memchr_iter};

use crate::request::{HostField, RequestHead, Version};
use crate::syntax::{decimal, is_token_byte, lists};

/// Room for more is made when a head needs it.
const USUAL_FIELDS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BadHead {
    pub status: u16,
    pub cause: &'static str,
}

const fn bad(cause: &'static str) -> BadHead {
    BadHead { status: 400, cause }
}

const BAD_LINE: BadHead = bad("invalid request line");
const TOO_LARGE: BadHead = BadHead { status: 431, cause: "the head is larger than maxHeaderSize" };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Framing {
    Length(u64),
    Chunked,
}

pub(super) struct Parsed<'a> {
    pub head: RequestHead<'a>,
    pub framing: Framing,
    pub keeps_alive: bool,
}

#[derive(Default)]
pub(super) struct Parser {
    /// How much of a partial head has been searched for its end, so that one which trickles in is
    /// not parsed again for every byte.
    searched: usize,
}

impl Parser {
    /// Some clients send one after a body, and it is not the start of a request.
    pub fn skip_blank_lines(&self, input: &mut Input) {
        input.consume(input.iter().take_while(|byte| matches!(byte, b'\r' | b'\n')).count());
    }

    /// `None` if the head has not come whole.
    pub fn parse<'a>(
        &mut self,
        input: &'a [u8],
        max_bytes: usize,
    ) -> Result<Option<Parsed<'a>>, BadHead> {
        let allowed = &input[..input.len().min(max_bytes)];
        let is_worth_a_try = self.searched == 0 || has_blank_line(allowed, self.searched);
        let parsed = if is_worth_a_try { parse(allowed)? } else { None };
        self.searched = if parsed.is_some() { 0 } else { allowed.len() };
        if parsed.is_none() && input.len() >= max_bytes { Err(TOO_LARGE) } else { Ok(parsed) }
    }
}

fn has_blank_line(bytes: &[u8], searched: usize) -> bool {
    let new = &bytes[searched.saturating_sub(2)..];
    memchr_iter(b'\n', new).any(|end| matches!(new[end + 1..], [b'\n', ..] | [b'\r', b'\n', ..]))
}

fn parse(bytes: &[u8]) -> Result<Option<Parsed<'_>>, BadHead> {
    let method_length = bytes.iter().take_while(|&&byte| is_token_byte(byte)).count();
    let (method, rest) = bytes.split_at(method_length);
    let rest = match rest {
        [] => return Ok(None),
        [b' ', rest @ ..] if method_length > 0 => rest,
        _ => return Err(BAD_LINE),
    };
    let Some(line_end) = memchr(b'\n', rest) else { return Ok(None) };
    let (target, version) = split_line(&rest[..line_end])?;
    let field_lines = &rest[line_end + 1..];

    let (mut usual, mut many) = ([EMPTY_HEADER; USUAL_FIELDS], Vec::new());
    let mut outcome = httparse::parse_headers(field_lines, &mut usual);
    if outcome == Err(httparse::Error::TooManyHeaders) {
        let lines = field_lines.split(|&byte| byte == b'\n').take_while(|line| line.len() > 1);
        many.resize(lines.count() + 1, EMPTY_HEADER);
        outcome = httparse::parse_headers(field_lines, &mut many);
    }
    let Status::Complete((length, fields)) = outcome.or(Err(bad("invalid header field")))? else {
        return Ok(None);
    };
    let head = RequestHead {
        bytes: &bytes[..bytes.len() - field_lines.len() + length],
        method: str::from_utf8(method).or(Err(BAD_LINE))?,
        target,
        version,
        host: HostField::Missing,
        expects_continue: false,
        offers_upgrade: false,
    };
    read_fields(head, fields).map(Some)
}

/// httparse would refuse a target that is not UTF-8, which Node and Bun serve.
fn split_line(line: &[u8]) -> Result<(&[u8], Version), BadHead> {
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    let (target, version) = line.split_last_chunk::<9>().ok_or(BAD_LINE)?;
    let version = match version {
        b" HTTP/1.0" => Version::Http10,
        [b' ', b'H', b'T', b'T', b'P', b'/', major @ b'0'..=b'9', b'.', b'0'..=b'9'] => {
            let other = BadHead { status: 505, cause: "invalid version of HTTP" };
            if *major == b'1' { Version::Http11 } else { return Err(other) }
        }
        _ => return Err(BAD_LINE),
    };
    let has_control =
        target.iter().fold(false, |found, &byte| found | (byte <= b' ') | (byte == 0x7f));
    if target.is_empty() || has_control { Err(BAD_LINE) } else { Ok((target, version)) }
}

fn read_fields<'a>(
    mut head: RequestHead<'a>,
    fields: &[Header<'a>],
) -> Result<Parsed<'a>, BadHead> {
    let is_modern = head.version == Version::Http11;
    let (mut framing, mut closes, mut asks_to_stay) = (None, false, false);
    for &Header { name, value } in fields {
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        if is("host") {
            let is_first = head.host == HostField::Missing;
            head.host = if is_first { HostField::One(value) } else { HostField::Ambiguous };
        } else if is("connection") {
            closes |= lists(value, "close");
            asks_to_stay |= lists(value, "keep-alive");
        } else if is("content-length") || is("transfer-encoding") {
            if framing.is_some() {
                return Err(bad("invalid framing: the body's length is given twice"));
            }
            framing =
                Some(if is("content-length") { length(value) } else { coding(value, is_modern) }?);
        } else if is("expect") {
            head.expects_continue |= is_modern && lists(value, "100-continue");
        } else if is("upgrade") {
            head.offers_upgrade = true;
        }
    }
    let keeps_alive = !closes && (is_modern || asks_to_stay);
    Ok(Parsed { head, framing: framing.unwrap_or(Framing::Length(0)), keeps_alive })
}

fn length(value: &[u8]) -> Result<Framing, BadHead> {
    let length = decimal(value).filter(|&length| length < u64::MAX);
    length.map(Framing::Length).ok_or(bad("invalid Content-Length"))
}

fn coding(value: &[u8], is_modern: bool) -> Result<Framing, BadHead> {
    let last = value.rsplit(|&byte| byte == b',').next().unwrap_or_default().trim_ascii();
    if !is_modern || !last.eq_ignore_ascii_case(b"chunked") {
        return Err(bad("invalid Transfer-Encoding"));
    }
    // The handler would take a body that is still compressed for the content.
    let others = BadHead { status: 501, cause: "invalid Transfer-Encoding: only chunked is known" };
    if last.len() == value.len() { Ok(Framing::Chunked) } else { Err(others) }
}
