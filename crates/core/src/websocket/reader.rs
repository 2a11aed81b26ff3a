//! Messages from the client, as tungstenite reads and checks them.

use std::io::{self, ErrorKind};
use std::task::{Context, Poll};

use bytes::Bytes;
use handoff_wire::Opcode;
use tokio::io::ReadBuf;
use tungstenite::error::ProtocolError;
use tungstenite::protocol::frame::coding::CloseCode;
use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};
use tungstenite::{Error, Message};

use super::Closure;
use crate::connection::{Fault, Link, fault};

/// tungstenite keeps a buffer of this size, and zeroes it for each read.
const READ_BYTES: usize = 1024;

pub(super) enum Incoming {
    Message(Opcode, Bytes),
    /// The client has closed, or has broken a rule. Nothing more may be read.
    End(Closure),
}

pub(super) struct Reader {
    frames: WebSocketContext,
    /// Reads that brought something.
    pub reads: u64,
}

impl Reader {
    /// `unread` came along with the handshake.
    pub fn new(unread: Vec<u8>, max_message_bytes: usize) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BYTES)
            .write_buffer_size(0)
            .max_message_size(Some(max_message_bytes))
            // A low limit on messages must not refuse a full-sized ping.
            .max_frame_size(Some(max_message_bytes.max(125)));
        Self {
            frames: WebSocketContext::from_partially_read(unread, Role::Server, Some(config)),
            reads: 0,
        }
    }

    /// The answer to a ping is added to `pongs`, as a whole frame.
    pub fn poll_next(
        &mut self,
        cx: &mut Context<'_>,
        link: &mut Link,
        pongs: &mut Vec<u8>,
    ) -> Poll<Result<Incoming, Fault>> {
        let mut io = Io { cx, link, pongs, reads: &mut self.reads };
        let broken = |code, reason| Incoming::End(Closure::new(code, reason));
        Poll::Ready(Ok(match self.frames.read(&mut io) {
            Ok(Message::Text(text)) => Incoming::Message(Opcode::Text, text.into()),
            Ok(Message::Ping(bytes)) => {
                self.frames.flush(&mut io).map_err(fault)?;
                Incoming::Message(Opcode::Ping, bytes)
            }
            Ok(Message::Pong(bytes)) => Incoming::Message(Opcode::Pong, bytes),
            Ok(Message::Close(None)) => Incoming::End(Closure::new(CloseCode::Status, "")),
            Ok(Message::Close(Some(frame))) => {
                Incoming::End(Closure { code: frame.code.into(), reason: frame.reason.into() })
            }
            Ok(binary) => Incoming::Message(Opcode::Binary, binary.into_data()),
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return Poll::Pending,
            Err(Error::Capacity(_)) => broken(CloseCode::Size, "The message is too large"),
            Err(Error::Utf8(_)) => broken(CloseCode::Invalid, "The text is not UTF-8"),
            Err(Error::Protocol(error)) if error != ProtocolError::ResetWithoutClosingHandshake => {
                broken(CloseCode::Protocol, "A frame breaks the WebSocket protocol")
            }
            Err(error) => return Poll::Ready(Err(fault(error))),
        }))
    }
}

/// The blocking interface that tungstenite expects.
struct Io<'a, 'b> {
    cx: &'a mut Context<'b>,
    link: &'a mut Link,
    pongs: &'a mut Vec<u8>,
    reads: &'a mut u64,
}

impl io::Read for Io<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut buffer = ReadBuf::new(buffer);
        if self.link.poll_read(self.cx, &mut buffer)?.is_pending() {
            return Err(ErrorKind::WouldBlock.into());
        }
        *self.reads += 1;
        Ok(buffer.filled().len())
    }
}

impl io::Write for Io<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pongs.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
