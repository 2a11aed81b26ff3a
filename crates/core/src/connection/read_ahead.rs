//! Lets a connection look at its first bytes, and turns many small reads of bulk data into few.
//!
//! rustls, h2 and tungstenite each ask for 4 to 16 KiB at a time. The buffer here exists only
//! while data keeps coming, so an idle connection does not pay for it.

use std::io::{self, IoSlice};
use std::pin::{Pin, pin};
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, ReadBuf};

use crate::Socket;

const PEEK_BYTES: usize = 2048;
const BULK_BYTES: usize = 256 * 1024;
/// A reader that asks for this much is better off without the copy.
const LARGE_READ: usize = 64 * 1024;

pub(super) struct ReadAhead {
    socket: Box<dyn Socket>,
    buffer: Vec<u8>,
    /// How much of the buffer has been read.
    taken: usize,
    /// The last read got all that it asked for, so more is likely waiting.
    in_bulk: bool,
}

impl ReadAhead {
    pub fn new(socket: Box<dyn Socket>) -> Self {
        Self { socket, buffer: Vec::new(), taken: 0, in_bulk: false }
    }

    /// Reads more without using it up. False at the end of the input.
    pub fn poll_peek(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<bool>> {
        self.poll_fill(cx, PEEK_BYTES).map_ok(|read| read > 0)
    }

    pub fn peeked(&self) -> &[u8] {
        &self.buffer[self.taken..]
    }

    fn poll_fill(&mut self, cx: &mut Context<'_>, room: usize) -> Poll<io::Result<usize>> {
        self.buffer.reserve(room);
        let read = pin!(self.socket.read_buf(&mut self.buffer)).poll(cx);
        self.in_bulk = self.buffer.len() == self.buffer.capacity();
        if self.buffer.is_empty() {
            self.buffer = Vec::new();
        }
        read
    }
}

impl AsyncRead for ReadAhead {
    fn poll_read(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        out: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let this = self.get_mut();
        if this.buffer.is_empty() {
            if !this.in_bulk || out.remaining() >= LARGE_READ {
                ready!(Pin::new(&mut this.socket).poll_read(cx, out))?;
                this.in_bulk = out.remaining() == 0;
                return Poll::Ready(Ok(()));
            }
            ready!(this.poll_fill(cx, BULK_BYTES))?;
        }
        let len = out.remaining().min(this.peeked().len());
        out.put_slice(&this.peeked()[..len]);
        this.taken += len;
        if this.taken == this.buffer.len() {
            (this.buffer, this.taken) = (Vec::new(), 0);
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for ReadAhead {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buf: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write(cx, buf)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bufs: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write_vectored(cx, bufs)
    }

    fn is_write_vectored(&self) -> bool {
        self.socket.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(cx)
    }
}
