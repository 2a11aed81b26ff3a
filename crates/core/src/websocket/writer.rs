//! Frames for the client. tungstenite encodes their headers, and payloads go out beside those:
//! its own writer would copy each into a buffer that never shrinks.

use std::io::{self, ErrorKind, IoSlice};
use std::task::{Context, Poll, ready};

use bytes::{Buf, Bytes};
use handoff_wire::Opcode;
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::CloseCode;

use super::Closure;
use crate::connection::Link;

#[derive(Default)]
pub(super) struct Writer {
    /// Whole control frames, which go out before the next message.
    pub control: Vec<u8>,
    /// What is left of the frame under way.
    head: Vec<u8>,
    payload: Bytes,
    /// How many have been started.
    pub frames: u64,
}

impl Writer {
    /// Only once `poll_idle` is ready.
    pub fn start(&mut self, opcode: Opcode, payload: Bytes) {
        write_header(opcode, payload.len(), &mut self.head);
        self.payload = payload;
        self.frames += 1;
    }

    pub fn start_close(&mut self, Closure { code, reason }: &Closure) {
        // This code stands for having none.
        let payload = match CloseCode::from(*code) {
            CloseCode::Status => Vec::new(),
            _ => [&code.to_be_bytes()[..], reason].concat(),
        };
        self.start(Opcode::Close, payload.into());
    }

    pub fn ping(&mut self) {
        write_header(Opcode::Ping, 0, &mut self.control);
        self.frames += 1;
    }

    /// Ready when the link has taken everything.
    pub fn poll_idle(&mut self, cx: &mut Context<'_>, link: &mut Link) -> Poll<io::Result<()>> {
        loop {
            if self.head.is_empty() && self.payload.is_empty() {
                // An empty view would still keep its allocation.
                self.payload = Bytes::new();
                if self.control.is_empty() {
                    return Poll::Ready(Ok(()));
                }
                self.payload = std::mem::take(&mut self.control).into();
            }
            let parts = [IoSlice::new(&self.head), IoSlice::new(&self.payload)];
            let written = ready!(link.poll_write(cx, &parts))?;
            if written == 0 {
                return Poll::Ready(Err(ErrorKind::WriteZero.into()));
            }
            let of_head = written.min(self.head.len());
            self.head.drain(..of_head);
            self.payload.advance(written - of_head);
        }
    }
}

fn write_header(opcode: Opcode, length: usize, out: &mut Vec<u8>) {
    let header = FrameHeader { opcode: (opcode as u8).into(), ..FrameHeader::default() };
    // Writing to a Vec cannot fail.
    header.format(length as u64, out).ok();
}
