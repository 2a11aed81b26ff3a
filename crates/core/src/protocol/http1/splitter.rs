//! Splits a tunnel's input into requests, for a face that has a parser of its own behind this one.
//!
//! It takes only what every parser reads alike. At anything else it says where it stopped, and the
//! rest of the input crosses raw. So it is the face's parser that serves or refuses what is odd.

use std::task::Context;
use std::time::Duration;

use handoff_engine::{Input, Timeout};
use handoff_wire::{Kind, Part, Payload, flags, window};
use memchr::memchr_iter;

use super::parser::{Framing, Parsed, Parser};
use crate::exchange::Exchange;
use crate::request::{Records, Service};

/// The face's parser has the timeouts, and so must see a head that is slow to come.
const LONGEST_WAIT: Duration = Duration::from_millis(250);
const MOST_SIZE_DIGITS: usize = 8;
const PLAIN_METHODS: [&str; 7] = ["GET", "POST", "PUT", "DELETE", "HEAD", "OPTIONS", "PATCH"];

#[derive(Clone, Copy)]
enum Place {
    Head,
    /// With the bytes that are left.
    Body(u64),
    ChunkSize,
    Chunk(u64),
    ChunkEnd,
}

enum Step {
    Moved,
    NeedsMore,
    Stop(Part),
}

pub(in crate::protocol) struct Splitter<'a> {
    service: &'a Service,
    exchange: &'a Exchange,
    parser: Parser,
    /// A head with more lines may be past the face's own limit.
    most_lines: usize,
    place: Place,
    /// No request may follow the last one.
    is_closed: bool,
    /// The step at which JS was last told of a head's beginning.
    announced: Option<u64>,
    steps: u64,
    timeout: Timeout<u64>,
}

impl<'a> Splitter<'a> {
    /// A `most_lines` of 0 is no limit.
    pub fn new(service: &'a Service, exchange: &'a Exchange, most_lines: u32) -> Self {
        let most_lines = if most_lines == 0 { usize::MAX } else { most_lines as usize };
        let (parser, timeout) = (Parser::default(), Timeout::new(service.connection.engine()));
        Self {
            service,
            exchange,
            parser,
            most_lines,
            place: Place::Head,
            is_closed: false,
            announced: None,
            steps: 0,
            timeout,
        }
    }

    /// Sends what it can, for as long as `has_credit` allows. False once it has stopped for good.
    pub fn split(
        &mut self,
        cx: &mut Context<'_>,
        input: &mut Input,
        has_ended: bool,
        records: &mut Records,
        has_credit: impl Fn(&mut Context<'_>) -> bool,
    ) -> bool {
        while !input.is_empty() && has_credit(cx) {
            let part = match self.step(input, records) {
                Step::Moved => {
                    self.steps += 1;
                    continue;
                }
                Step::Stop(part) => part,
                _ if has_ended || self.timeout.expired(cx, self.steps, Some(LONGEST_WAIT)) => {
                    match self.place {
                        Place::Head => Part::StopAtSlowHead,
                        Place::ChunkEnd => Part::StopAfterChunk,
                        _ => Part::StopAtChunk,
                    }
                }
                _ => break,
            };
            self.send(part, 0, &[], Payload::Borrowed(&[]));
            return false;
        }
        true
    }

    fn step(&mut self, input: &mut Input, records: &mut Records) -> Step {
        match self.place {
            Place::Head => self.take_head(input, records),
            Place::Body(left) | Place::Chunk(left) => {
                let length = input.len().min(left.try_into().unwrap_or(usize::MAX));
                let (part, place) = match (self.place, left - length as u64) {
                    (Place::Body(_), 0) => (Part::End, Place::Head),
                    (Place::Body(_), left) => (Part::Body, Place::Body(left)),
                    (_, 0) => (Part::Body, Place::ChunkEnd),
                    (_, left) => (Part::Body, Place::Chunk(left)),
                };
                records.note_received(length);
                self.send(part, 0, &[], Payload::Owned(input.take(length)));
                self.move_to(place, input, 0)
            }
            Place::ChunkEnd if input.starts_with(b"\r\n") => {
                self.move_to(Place::ChunkSize, input, 2)
            }
            Place::ChunkEnd if **input == *b"\r" => Step::NeedsMore,
            Place::ChunkEnd => Step::Stop(Part::StopAfterChunk),
            Place::ChunkSize => self.take_chunk_size(input),
        }
    }

    fn take_head(&mut self, input: &mut Input, records: &mut Records) -> Step {
        self.parser.skip_blank_lines(input);
        if input.is_empty() {
            return Step::Moved;
        }
        if self.is_closed {
            return Step::Stop(Part::StopAfterClose);
        }
        let parsed = match self.parser.parse(input, self.service.connection.config().max_head_bytes)
        {
            Ok(None) if may_begin_plainly(input) => {
                if self.announced.replace(self.steps) != Some(self.steps) {
                    self.send(Part::HeadBegins, 0, &[], Payload::Borrowed(&[]));
                }
                return Step::NeedsMore;
            }
            Ok(Some(it)) if it.head.offers_upgrade => return Step::Stop(Part::StopAtUpgrade),
            Ok(Some(parsed)) if is_plain(&parsed, self.most_lines) => parsed,
            _ => return Step::Stop(Part::StopAtHead),
        };
        let (head, rest) = input.split_at(parsed.head.bytes.len());
        let (part, place, body) = match parsed.framing {
            Framing::Length(length) if length <= rest.len() as u64 => {
                (Part::Request, Place::Head, &rest[..length as usize])
            }
            Framing::Length(length) => (Part::Head, Place::Body(length), &[][..]),
            Framing::Chunked => (Part::Head, Place::ChunkSize, &[][..]),
        };
        self.is_closed = !parsed.keeps_alive;
        let marks = records.begin(self.service, &parsed.head, body.len())
            | if self.is_closed { flags::CLOSE } else { 0 };
        self.send(part, marks, head, Payload::Borrowed(body));
        let used = head.len() + body.len();
        self.move_to(place, input, used)
    }

    /// Extensions and trailers are left to the face.
    fn take_chunk_size(&mut self, input: &mut Input) -> Step {
        let digits = input.iter().take_while(|byte| byte.is_ascii_hexdigit()).count();
        let size =
            str::from_utf8(&input[..digits]).ok().and_then(|it| u64::from_str_radix(it, 16).ok());
        let Some(size) = size.filter(|_| digits <= MOST_SIZE_DIGITS) else {
            return Step::Stop(Part::StopAtChunk);
        };
        let (ending, rest): (&[u8], _) =
            (if size == 0 { b"\r\n\r\n" } else { b"\r\n" }, &input[digits..]);
        if !rest.starts_with(ending) {
            return if ending.starts_with(rest) {
                Step::NeedsMore
            } else {
                Step::Stop(Part::StopAtChunk)
            };
        }
        if size == 0 {
            self.send(Part::End, 0, &[], Payload::Borrowed(&[]));
        }
        let place = if size == 0 { Place::Head } else { Place::Chunk(size) };
        self.move_to(place, input, digits + ending.len())
    }

    fn move_to(&mut self, place: Place, input: &mut Input, used: usize) -> Step {
        input.consume(used);
        self.place = place;
        Step::Moved
    }

    fn send(&self, part: Part, marks: u32, text: &[u8], body: Payload<'_>) {
        // `send` charges for a body, and for the message itself if it has one.
        let rest = if body.is_empty() { window::CHUNK_COST } else { 0 };
        self.exchange.grant(-(text.len() as i64 + i64::from(rest)));
        self.exchange.send(self.exchange.header(Kind::Part, part as u32).with(marks), text, body);
    }
}

fn may_begin_plainly(input: &[u8]) -> bool {
    let word = input.split(|&byte| byte == b' ').next().unwrap_or_default();
    let has_bare_line_feed = memchr_iter(b'\n', input).any(|end| !input[..end].ends_with(b"\r"));
    PLAIN_METHODS.iter().any(|it| it.as_bytes().starts_with(word)) && !has_bare_line_feed
}

fn is_plain(Parsed { head, .. }: &Parsed<'_>, most_lines: usize) -> bool {
    let version = &head.bytes[head.method.len() + head.target.len() + 2..];
    let mut start = 0;
    PLAIN_METHODS.contains(&head.method)
        && head.target.starts_with(b"/")
        && head.target.is_ascii()
        && (version.starts_with(b"HTTP/1.1") || version.starts_with(b"HTTP/1.0"))
        && memchr_iter(b'\n', head.bytes).enumerate().all(|(index, end)| {
            let line = &head.bytes[std::mem::replace(&mut start, end + 1)..end];
            index < most_lines && line.strip_suffix(b"\r").is_some_and(is_plain_line)
        })
}

/// Parsers differ on the white space and the lists in the fields that frame a message.
fn is_plain_line(line: &[u8]) -> bool {
    let value_of = |name: &str| {
        let (own, value) = line.split_at_checked(name.len())?;
        own.eq_ignore_ascii_case(name.as_bytes()).then(|| value.strip_prefix(b" ").unwrap_or(value))
    };
    if let Some(value) = value_of("connection:") {
        return value.eq_ignore_ascii_case(b"keep-alive") || value.eq_ignore_ascii_case(b"close");
    }
    value_of("content-length:").is_none_or(|it| it.len() < 16 && it.iter().all(u8::is_ascii_digit))
        && value_of("transfer-encoding:").is_none_or(|it| it.eq_ignore_ascii_case(b"chunked"))
        && value_of("proxy-connection:").is_none()
}
