//! Reads a client's messages (RFC 6455 sections 5 and 7.4) from frames whose headers tungstenite
//! parses.
//!
//! tungstenite's own reader is not used, because it would copy the input into a buffer that keeps
//! the size of the largest frame.

use std::io::Cursor;

use bytes::Bytes;
use handoff_engine::Input;
use handoff_wire::{Opcode, Payload};
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::CloseCode;

use super::closure::Closure;
use super::deflate::{InflateError, Inflater, TAIL};

const MAX_CONTROL_PAYLOAD: u64 = 125;

/// The outcome of one call to `Reader::next`.
pub(super) enum Incoming {
    /// One message has been delivered.
    Message,
    /// The client has closed, or has broken a rule. Nothing more may be read.
    End(Closure),
    /// More input is needed.
    Nothing,
}

/// Assembles and validates the messages of one WebSocket's client. It holds a buffer only while a
/// message is incomplete.
pub(super) struct Reader {
    max_message_bytes: usize,
    may_inflate: bool,
    /// The message under way, if it comes in several frames or reads, or is compressed.
    message: Option<Box<Partial>>,
}

struct Partial {
    opcode: Opcode,
    bytes: Input,
    inflater: Option<Inflater>,
    /// How many bytes of a text message are known to be valid UTF-8.
    checked: usize,
    /// The payload bytes that are still due in the current frame.
    left: usize,
    mask: [u8; 4],
    is_final: bool,
}

impl Reader {
    pub fn new(max_message_bytes: usize, may_inflate: bool) -> Self {
        Self { max_message_bytes, may_inflate, message: None }
    }

    /// Passes at most one message from `input` to `deliver`. A ping or pong counts as a message.
    pub fn next(
        &mut self,
        input: &mut Input,
        deliver: impl FnOnce(Opcode, Payload<'_>),
    ) -> Incoming {
        self.try_next(input, deliver).unwrap_or_else(Incoming::End)
    }

    fn try_next(
        &mut self,
        input: &mut Input,
        deliver: impl FnOnce(Opcode, Payload<'_>),
    ) -> Result<Incoming, Closure> {
        loop {
            if let Some(message) = &mut self.message {
                message.take_from(input, self.max_message_bytes)?;
                if message.left > 0 {
                    return Ok(Incoming::Nothing);
                }
            }
            if let Some(mut whole) = self.message.take_if(|message| message.is_final) {
                if whole.inflater.is_some() {
                    whole.add(&TAIL, self.max_message_bytes)?;
                }
                if whole.opcode == Opcode::Text && whole.checked < whole.bytes.len() {
                    return Err(not_utf8());
                }
                deliver(whole.opcode, Payload::Owned(whole.bytes.take(whole.bytes.len())));
                return Ok(Incoming::Message);
            }

            let mut cursor = Cursor::new(&input[..]);
            let Some((header, length)) = FrameHeader::parse(&mut cursor).or(Err(broken_rule()))?
            else {
                return Ok(Incoming::Nothing);
            };
            let start = cursor.position() as usize;
            let (opcode, mask) = self.check(&header, length)?;
            let (length, is_final) = (length as usize, header.is_final);
            match (opcode, input.get_mut(start..start + length)) {
                (Some(opcode), Some(payload)) if is_final && !header.rsv1 => {
                    unmask(payload, mask);
                    if opcode == Opcode::Close {
                        return Err(closure_in(payload));
                    }
                    if opcode == Opcode::Text && str::from_utf8(payload).is_err() {
                        return Err(not_utf8());
                    }
                    deliver(opcode, Payload::Borrowed(payload));
                    input.consume(start + length);
                    return Ok(Incoming::Message);
                }
                (Some(Opcode::Close | Opcode::Ping | Opcode::Pong), _) => {
                    return Ok(Incoming::Nothing);
                }
                _ => {
                    input.consume(start);
                    let message = self.message.get_or_insert_with(|| {
                        let (opcode, bytes) = (opcode.unwrap_or(Opcode::Binary), Input::default());
                        let inflater = header.rsv1.then(Inflater::new);
                        Box::new(Partial {
                            opcode,
                            bytes,
                            inflater,
                            checked: 0,
                            left: 0,
                            mask,
                            is_final,
                        })
                    });
                    (message.left, message.mask, message.is_final) = (length, mask, is_final);
                }
            }
        }
    }

    /// Validates a frame's header. Returns the opcode, which is `None` for a continuation, and the
    /// mask.
    fn check(
        &self,
        header: &FrameHeader,
        length: u64,
    ) -> Result<(Option<Opcode>, [u8; 4]), Closure> {
        let opcode = Opcode::from_code(u8::from(header.opcode));
        let is_control = matches!(opcode, Some(Opcode::Close | Opcode::Ping | Opcode::Pong));
        let is_in_place = match is_control {
            true => header.is_final && length <= MAX_CONTROL_PAYLOAD,
            false => opcode.is_none() == self.message.is_some(),
        };
        let may_be_deflated = self.may_inflate && opcode.is_some() && !is_control;
        let has_extension = (header.rsv1 && !may_be_deflated) || header.rsv2 || header.rsv3;
        let mask = header.mask.filter(|_| is_in_place && !has_extension).ok_or_else(broken_rule)?;
        let room = self.max_message_bytes - self.message.as_ref().map_or(0, |it| it.bytes.len());
        // The limit applies to a compressed message as it inflates. Its compressed form may be a
        // little longer than the limit.
        let is_deflated =
            header.rsv1 || self.message.as_ref().is_some_and(|it| it.inflater.is_some());
        if !is_control && length > if is_deflated { 2 * room as u64 + 64 } else { room as u64 } {
            return Err(too_large());
        }
        Ok((opcode, mask))
    }
}

impl Partial {
    /// Takes the bytes that have arrived of the current frame. Memory grows with those bytes, and
    /// not with the length that the frame declared.
    fn take_from(&mut self, input: &mut Input, limit: usize) -> Result<(), Closure> {
        let length = self.left.min(input.len());
        unmask(&mut input[..length], self.mask);
        self.mask.rotate_left(length % 4);
        self.add(&input[..length], limit)?;
        input.consume(length);
        self.left -= length;
        Ok(())
    }

    fn add(&mut self, bytes: &[u8], limit: usize) -> Result<(), Closure> {
        match self.inflater.as_mut().map(|it| it.inflate(bytes, &mut self.bytes, limit)) {
            None => self.bytes.append(bytes),
            Some(Ok(())) => {}
            Some(Err(InflateError::TooLarge)) => return Err(too_large()),
            Some(Err(InflateError::Damaged)) => {
                return Err(Closure::new(CloseCode::Invalid, "The message does not inflate"));
            }
        }
        if self.opcode == Opcode::Text {
            self.checked += match str::from_utf8(&self.bytes[self.checked..]) {
                Ok(text) => text.len(),
                Err(error) if error.error_len().is_none() => error.valid_up_to(),
                Err(_) => return Err(not_utf8()),
            };
        }
        Ok(())
    }
}

fn unmask(payload: &mut [u8], mask: [u8; 4]) {
    let (words, rest) = payload.as_chunks_mut();
    for word in words {
        *word = (u32::from_ne_bytes(*word) ^ u32::from_ne_bytes(mask)).to_ne_bytes();
    }
    rest.iter_mut().zip(mask).for_each(|(byte, mask)| *byte ^= mask);
}

fn closure_in(payload: &[u8]) -> Closure {
    let Some((code, reason)) = payload.split_first_chunk() else {
        return if payload.is_empty() {
            Closure::new(CloseCode::Status, "")
        } else {
            broken_rule()
        };
    };
    // Close code 1014 is registered, but is missing from tungstenite's list.
    match u16::from_be_bytes(*code) {
        code if code != 1014 && !CloseCode::from(code).is_allowed() => broken_rule(),
        _ if str::from_utf8(reason).is_err() => not_utf8(),
        code => Closure { code, reason: Bytes::copy_from_slice(reason) },
    }
}

fn broken_rule() -> Closure {
    Closure::new(CloseCode::Protocol, "A frame breaks the WebSocket protocol")
}

fn too_large() -> Closure {
    Closure::new(CloseCode::Size, "The message is too large")
}

fn not_utf8() -> Closure {
    Closure::new(CloseCode::Invalid, "The text is not UTF-8")
}
