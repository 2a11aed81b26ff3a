//! Adapts a `Transport` to the I/O traits of the h2 crate, for a server or a client.

use std::io::{self, IoSlice, Write};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::Transport;

const FRAME_HEADER_BYTES: usize = 9;
const DATA: u8 = 0;
const HEADERS: u8 = 1;
const CONTINUATION: u8 = 9;
const END_HEADERS: u8 = 4;

/// A hook that sees each incoming HTTP/2 frame before h2 does, and may change its payload or hold
/// it back.
pub(crate) trait FrameWatcher: Unpin {
    /// The number of bytes that come before the first frame.
    const PREFACE_BYTES: usize = 0;

    /// Inspects a frame. `arrived` starts with as much of the frame's payload of `length` bytes as
    /// has come. Returning `Pending` holds the frame back until more input has come.
    fn watch(&self, _kind: u8, _flags: u8, _length: usize, _arrived: &mut [u8]) -> Poll<()> {
        Poll::Ready(())
    }
}

impl FrameWatcher for () {}

/// The stream that h2 reads and writes, over the buffers of a shared `Transport`.
///
/// The transport wakes the connection's task, so no waker is kept here. Flushing and shutting down
/// do nothing, because that task sends the output and closes the connection.
pub(crate) struct FrameIo<W> {
    transport: Rc<Transport>,
    watcher: W,
    /// The bytes of the current frame that h2 has yet to read.
    frame_left: usize,
    is_within_head: bool,
}

impl<W: FrameWatcher> FrameIo<W> {
    pub fn new(transport: Rc<Transport>, watcher: W) -> Self {
        Self { transport, watcher, frame_left: W::PREFACE_BYTES, is_within_head: false }
    }

    /// Copies frames to `out`, and returns how much of `input` was used. Empty DATA frames that end
    /// nothing are left out: they are valid, but h2 ends a connection after the hundredth.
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
                let arrived = &mut rest[FRAME_HEADER_BYTES..];
                if self.watcher.watch(kind, flags, length, arrived).is_pending() {
                    break;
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

impl<W: FrameWatcher> AsyncRead for FrameIo<W> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        _: &mut Context<'_>,
        out: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let (transport, room) = (self.transport.clone(), out.remaining());
        let used = self.copy_frames(&mut transport.input(), out);
        transport.input().consume(used);
        if out.remaining() == room && !transport.input_has_ended() {
            transport.read_more();
            return Poll::Pending;
        }
        Poll::Ready(Ok(()))
    }
}

impl<W> AsyncWrite for FrameIo<W> {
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
