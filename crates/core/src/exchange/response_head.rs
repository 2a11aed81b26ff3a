//! A response's head, checked, in the form that every protocol sends from.

use handoff_wire::{flags, read_fields};
use http::HeaderValue;

use crate::syntax::{is_token_byte, lists};

const TEXT_TYPE: &[u8] = b"content-type: text/plain;charset=UTF-8\r\n";
const JSON_TYPE: &[u8] = b"content-type: application/json\r\n";

#[derive(Clone, Default)]
pub(crate) struct ResponseHead {
    pub status: u16,
    flags: u32,
    /// As HTTP/1 lines, in their own case and order. Those below are kept apart.
    lines: Vec<u8>,
    rare: Option<Box<Rare>>,
    /// Content-Length. Framing is the protocol's to choose, so Transfer-Encoding is dropped.
    pub length: Option<u64>,
    /// No request may follow this response on an HTTP/1 connection.
    pub closes: bool,
    pub has_date: bool,
}

#[derive(Clone, Default)]
struct Rare {
    reason: Option<Vec<u8>>,
    connection: Option<Vec<u8>>,
}

/// It holds something that HTTP cannot carry.
#[derive(Debug)]
pub(crate) struct InvalidHead;

impl ResponseHead {
    pub fn new(status: u16) -> Self {
        Self { status, ..Self::default() }
    }

    pub fn for_text(status: u16) -> Self {
        Self { flags: flags::TYPE_TEXT, ..Self::new(status) }
    }

    /// From the value, flags and text of a `Response` message.
    pub fn parse(status: u32, flags: u32, text: &[u8]) -> Result<Self, InvalidHead> {
        if !(100..=999).contains(&status) {
            return Err(InvalidHead);
        }
        let mut head = Self { flags, ..Self::new(status as u16) };
        if !text.is_empty() {
            head.lines.reserve(text.len() + text.len() / 4);
            for field in read_fields(text) {
                let (name, value) = field.or(Err(InvalidHead))?;
                head.add_checked(name, value)?;
            }
        }
        Ok(head)
    }

    /// A head with only fields, from the text of a `Trailers` message.
    pub fn trailers(text: &[u8]) -> Result<Self, InvalidHead> {
        Self::parse(200, 0, text)
    }

    pub fn is_interim(&self) -> bool {
        self.status < 200 && !self.switches_protocols()
    }

    pub fn switches_protocols(&self) -> bool {
        self.status == 101
    }

    /// The handler is in the middle of reading the request's body.
    pub fn is_reading(&self) -> bool {
        self.flags & flags::READING != 0
    }

    pub fn is_for_a_file(&self) -> bool {
        self.flags & flags::FILE != 0
    }

    pub fn is_for_a_fixed_route(&self) -> bool {
        self.flags & flags::FIXED != 0
    }

    pub fn reason(&self) -> Option<&[u8]> {
        self.rare.as_ref()?.reason.as_deref()
    }

    /// The value that the app gave Connection.
    pub fn connection(&self) -> Option<&[u8]> {
        self.rare.as_ref()?.connection.as_deref()
    }

    /// The fields as HTTP/1 has them, in two runs of whole lines.
    pub fn lines(&self) -> [&[u8]; 2] {
        let implied = match self.flags & (flags::TYPE_TEXT | flags::TYPE_JSON) {
            0 => &[],
            flags::TYPE_JSON => JSON_TYPE,
            _ => TEXT_TYPE,
        };
        [implied, &self.lines]
    }

    pub fn fields(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        let fields = self.lines().into_iter().flat_map(read_fields).flatten();
        fields.map(|(name, value)| (name, value.trim_ascii()))
    }

    /// The Content-Type that the flags stand for.
    pub fn implied_type(&self) -> Option<HeaderValue> {
        match self.flags & (flags::TYPE_TEXT | flags::TYPE_JSON) {
            0 => None,
            flags::TYPE_JSON => Some(const { HeaderValue::from_static("application/json") }),
            _ => Some(const { HeaderValue::from_static("text/plain;charset=UTF-8") }),
        }
    }

    /// The fields without that one.
    pub fn own_fields(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        read_fields(&self.lines).flatten().map(|(name, value)| (name, value.trim_ascii()))
    }

    pub fn field(&self, name: &str) -> Option<&[u8]> {
        let mut fields = self.fields();
        fields.find(|(own, _)| own.eq_ignore_ascii_case(name.as_bytes())).map(|(_, value)| value)
    }

    /// The caller vouches for the bytes.
    pub fn add(&mut self, name: impl AsRef<[u8]>, value: impl AsRef<[u8]>) {
        let pieces = [name.as_ref(), b": ", value.as_ref(), b"\r\n"];
        pieces.iter().for_each(|piece| self.lines.extend_from_slice(piece));
    }

    pub fn add_unless_present(&mut self, name: &str, value: impl AsRef<[u8]>) {
        if self.field(name).is_none() {
            self.add(name, value);
        }
    }

    pub fn remove(&mut self, names: &[&str]) {
        let mut kept = Self::default();
        for (name, value) in self.fields() {
            if !names.iter().any(|unwanted| name.eq_ignore_ascii_case(unwanted.as_bytes())) {
                kept.add(name, value);
            }
        }
        self.flags &= !(flags::TYPE_TEXT | flags::TYPE_JSON);
        self.lines = kept.lines;
    }

    /// A reason phrase that the app gave goes with the old status.
    pub fn set_status(&mut self, status: u16) {
        self.status = status;
        self.rare.iter_mut().for_each(|rare| rare.reason = None);
    }

    fn add_checked(&mut self, name: &[u8], value: &[u8]) -> Result<(), InvalidHead> {
        let is_control = |&byte: &u8| (byte < b' ' && byte != b'\t') | (byte == 0x7f);
        let has_control = value.iter().fold(false, |found, byte| found | is_control(byte));
        if has_control || !name.iter().all(|&byte| is_token_byte(byte)) {
            return Err(InvalidHead);
        }
        let is = |known: &str| name.eq_ignore_ascii_case(known.as_bytes());
        if name.is_empty() {
            self.rare.get_or_insert_default().reason = Some(value.to_vec());
        } else if is("content-length") {
            let digits = str::from_utf8(value).or(Err(InvalidHead))?;
            self.length = Some(digits.parse().or(Err(InvalidHead))?);
        } else if is("connection") {
            self.closes |= lists(value, "close");
            self.rare.get_or_insert_default().connection = Some(value.to_vec());
        } else if !is("transfer-encoding") {
            self.has_date |= is("date");
            self.add(name, value);
        }
        Ok(())
    }
}
