//! Frames for the client. tungstenite encodes their headers, and payloads go out beside those, so
//! that a published message is shared and not copied for each subscriber.

use bytes::Bytes;
use handoff_engine::Output;
use handoff_wire::Opcode;
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::CloseCode;

use super::Closure;

pub(super) fn write(output: &mut Output, opcode: Opcode, payload: Bytes) {
    write_header(output, opcode, payload.len());
    output.push(payload);
}

pub(super) fn write_copy(output: &mut Output, opcode: Opcode, payload: &[u8]) {
    write_header(output, opcode, payload.len());
    output.append(payload);
}

fn write_header(output: &mut Output, opcode: Opcode, length: usize) {
    let header = FrameHeader { opcode: (opcode as u8).into(), ..FrameHeader::default() };
    // Writing to memory cannot fail.
    header.format(length as u64, output).ok();
}

pub(super) fn write_close(output: &mut Output, Closure { code, reason }: &Closure) {
    // This code stands for having none.
    let payload = match CloseCode::from(*code) {
        CloseCode::Status => Vec::new(),
        _ => [&code.to_be_bytes()[..], reason].concat(),
    };
    write(output, Opcode::Close, payload.into());
}
