//! Writes frames for the client. tungstenite encodes only their headers, and payloads are queued
//! beside the headers, so that a published message is not copied for each subscriber.

use std::io::Write;

use bytes::Bytes;
use handoff_engine::Output;
use handoff_wire::{Opcode, packing};
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::CloseCode;

use super::closure::Closure;
use super::deflate;

/// Splits a message's value from JS into its opcode and whether it asks for compression.
pub(super) fn split_opcode(value: u32) -> Option<(Opcode, bool)> {
    let code = value % (1 << packing::CLOSE_CODE);
    let opcode = Opcode::from_code(code & !packing::COMPRESS_MASK)?;
    Some((opcode, code != opcode as u32 && matches!(opcode, Opcode::Text | Opcode::Binary)))
}

pub(super) fn write(output: &mut Output, opcode: Opcode, payload: Bytes) {
    write_header(output, opcode, payload.len(), false);
    output.push(payload);
}

/// Copies each message into `output` as a frame. `window_bits` is given if the client accepts
/// compressed messages. A message with no valid opcode is left out.
pub(super) fn write_copies<'a>(
    output: &mut impl Write,
    messages: impl Iterator<Item = (u8, &'a [u8])>,
    window_bits: Option<u8>,
) {
    for (code, payload) in messages {
        let Some((opcode, wants_deflate)) = split_opcode(code.into()) else { continue };
        let bits = window_bits.filter(|_| wants_deflate && !payload.is_empty());
        let deflated = bits.map(|bits| deflate::deflate(payload, bits));
        let payload = deflated.as_deref().unwrap_or(payload);
        write_header(output, opcode, payload.len(), deflated.is_some());
        output.write_all(payload).ok();
    }
}

/// Encodes `messages`, which are those in `chunk`, once for all the subscribers that get it.
pub(super) fn write_shared<'a>(
    output: &mut Output,
    chunk: &Bytes,
    messages: impl Iterator<Item = (u8, &'a [u8])>,
    window_bits: Option<u8>,
) {
    output.push(deflate::once_for(chunk, window_bits.unwrap_or(0), || {
        let mut frames = Vec::new();
        write_copies(&mut frames, messages, window_bits);
        frames.into()
    }));
}

fn write_header(output: &mut impl Write, opcode: Opcode, length: usize, rsv1: bool) {
    let header = FrameHeader { opcode: (opcode as u8).into(), rsv1, ..FrameHeader::default() };
    // Writing to memory cannot fail.
    header.format(length as u64, output).ok();
}

pub(super) fn write_close(output: &mut Output, Closure { code, reason }: &Closure) {
    // `CloseCode::Status` (1005) stands for a close frame with no code.
    let payload = match CloseCode::from(*code) {
        CloseCode::Status => Vec::new(),
        _ => [&code.to_be_bytes()[..], reason].concat(),
    };
    write(output, Opcode::Close, payload.into());
}
