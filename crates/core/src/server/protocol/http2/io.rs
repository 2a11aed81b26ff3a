//! The transport as the h2 crate reads and writes it.

use std::io::{self, IoSlice, Write};
use std::pin::Pin;
use std::task::{Context, Poll};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::shared::Shared;
use super::socket_path::hide_percent_signs;
use crate::transport::Transport;

const PREFACE_BYTES: usize = 24;
const FRAME_HEADER_BYTES: usize = 9;
const DATA: u8 = 0;
const HEADERS: u8 = 1;
const SETTINGS: u8 = 4;
const WINDOW_UPDATE: u8 = 8;
const CONTINUATION: u8 = 9;
const ACK: u8 = 1;
const END_HEADERS: u8 = 4;

/// The transport wakes the connection's task, so no waker is kept here. That task also sends the
/// output, and closes.
pub(super) struct Io<'a> {
    transport: &'a Transport,
    shared: &'a Shared,
    max_frame_bytes: usize,
    /// What h2 has yet to get of the current frame.
    frame_left: usize,
    is_within_head: bool,
}

impl<'a> Io<'a> {
    pub fn new(transport: &'a Transport, shared: &'a Shared, max_frame_bytes: u32) -> Self {
        let max_frame_bytes = max_frame_bytes as usize;
        Self {
            transport,
            shared,
            max_frame_bytes,
            frame_left: PREFACE_BYTES,
            is_within_head: false,
        }
    }

    /// Copies frames, and returns how much of `input` it has used. It leaves out empty DATA frames
    /// that end nothing: they are valid, but h2 ends a connection after its hundredth.
    fn copy_frames(&mut self, input: &mut [u8], out: &mut ReadBuf<'_>) -> usize {
        let (total, mut rest) = (input.len(), input);
        while out.remaining() > 0 && !rest.is_empty() {
            if self.frame_left == 0 {
                let Some(&[high, middle, low, kind, flags, .., last]) =
                    rest.first_chunk::<FRAME_HEADER_BYTES>()
                else {
                    break;
                };
                let length = u32::from_be_bytes([0, high, middle, low]) as usize;
                let is_for_a_stream = last % 2 == 1;
                if (kind, length, flags) == (DATA, 0, 0) && is_for_a_stream && !self.is_within_head
                {
                    rest = &mut rest[FRAME_HEADER_BYTES..];
                    continue;
                }
                match kind {
                    HEADERS
                        if self.shared.is_on_unix_socket() && length <= self.max_frame_bytes =>
                    {
                        let Some(payload) = rest[FRAME_HEADER_BYTES..].get_mut(..length) else {
                            break;
                        };
                        hide_percent_signs(payload, flags);
                    }
                    SETTINGS if flags & ACK != 0 => self.shared.inflow.note_settings_ack(),
                    WINDOW_UPDATE => self.shared.outflow.note_window_update(),
                    _ => {}
                }
                self.is_within_head =
                    matches!(kind, HEADERS | CONTINUATION) && flags & END_HEADERS == 0;
                self.frame_left = FRAME_HEADER_BYTES + length;
            }
            let length = self.frame_left.min(rest.len()).min(out.remaining());
            out.put_slice(rest.split_off_mut(..length).unwrap_or_default());
            self.frame_left -= length;
        }
        total - rest.len()
    }
}

impl AsyncRead for Io<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        _: &mut Context<'_>,
        out: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let (transport, room) = (self.transport, out.remaining());
        let used = self.copy_frames(&mut transport.input(), out);
        transport.input().consume(used);
        if out.remaining() == room && !transport.input_has_ended() {
            transport.read_more();
            return Poll::Pending;
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Io<'_> {
    fn poll_write(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        match self.transport.has_room() {
            true => Poll::Ready(self.transport.output().write_vectored(parts)),
            false => Poll::Pending,
        }
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
