//! Reads a request's body from an HTTP/2 stream.
//!
//! Frames are taken from h2 as they come and joined here, since h2 spends a few hundred bytes on
//! each frame that it holds. The client's window still opens only as the reader takes the bytes.

use std::collections::VecDeque;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use h2::RecvStream;
use handoff_buffers::Buffer;
use handoff_wire::AbortReason;
use http_body::{Body, Frame, SizeHint};

use super::inflow::{Inflow, Share};
use crate::body::{IncomingBody, size_hint};

const MAX_CHUNK: usize = 256 * 1024;

/// The body of one HTTP/2 request, which its stream's task owns. Dropping it gives the unread bytes
/// back to the connection's receive window.
pub(super) struct StreamBody {
    stream: RecvStream,
    chunks: VecDeque<Buffer>,
    /// How the body ends after `chunks`, once that is known.
    end: Option<Result<(), AbortReason>>,
    /// The bytes of the declared length that have not been taken.
    remaining: Option<u64>,
    last_chunk_bytes: usize,
    /// The bytes that have been passed on but not read yet, and so still take up window.
    passed_on: usize,
    /// The body's part in the connection's receive window. It is set by `join`, if the body
    /// outlasts the dispatch of its request.
    share: Option<Share>,
}

impl StreamBody {
    pub fn new(stream: RecvStream, length: Option<u64>) -> Self {
        let end = stream.is_end_stream().then_some(Ok(()));
        let (chunks, last_chunk_bytes) = Default::default();
        let remaining = if end.is_some() { Some(0) } else { length };
        Self { stream, chunks, end, remaining, last_chunk_bytes, passed_on: 0, share: None }
    }

    /// Adds the body to the connection's `Inflow` and returns it, if `has_more` of it is to be
    /// passed on. Otherwise the body is dropped. Call this once the request has been dispatched.
    pub fn join(mut self, inflow: &Rc<Inflow>, has_more: bool) -> Option<Self> {
        if !has_more {
            inflow.note_read(self.passed_on);
            return None;
        }
        let held = self.held();
        self.share.insert(Share::new(inflow)).note_arrived(held);
        Some(self)
    }

    /// Takes the frames that have arrived out of h2. Call this whenever the stream's task runs.
    pub fn gather(&mut self, cx: &mut Context<'_>) {
        if self.end.is_none()
            && let Poll::Ready(end) = self.poll_frames(cx)
        {
            self.end = Some(end.map_err(|error| match error.is_library() && error.is_reset() {
                true => AbortReason::BodyMalformed,
                false => AbortReason::Disconnected,
            }));
        }
    }

    fn poll_frames(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), h2::Error>> {
        while let Some(frame) = ready!(self.stream.poll_data(cx)).transpose()? {
            self.append(&frame);
            self.share.iter_mut().for_each(|share| share.note_arrived(frame.len()));
        }
        // No handler can read trailers, but they must still be taken out of h2.
        ready!(self.stream.poll_trailers(cx))?;
        Poll::Ready(Ok(()))
    }

    fn held(&self) -> usize {
        self.passed_on + self.chunks.iter().map(|chunk| chunk.len()).sum::<usize>()
    }

    fn append(&mut self, frame: &[u8]) {
        match self.chunks.back_mut() {
            _ if frame.is_empty() => {}
            Some(last) if last.capacity() - last.len() >= frame.len() => {
                last.extend_from_slice(frame)
            }
            last => {
                let before = last.map_or(self.last_chunk_bytes, |last| last.len());
                let room = (4 * before).min(MAX_CHUNK).max(frame.len());
                let mut chunk = Buffer::with_capacity(room);
                chunk.extend_from_slice(frame);
                self.chunks.push_back(chunk);
            }
        }
    }
}

impl Body for StreamBody {
    type Data = Bytes;
    type Error = AbortReason;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, AbortReason>>> {
        self.gather(cx);
        let Some(chunk) = self.chunks.pop_front() else {
            return self.end.map_or(Poll::Pending, |end| Poll::Ready(end.err().map(Err)));
        };
        self.last_chunk_bytes = chunk.len();
        self.passed_on += chunk.len();
        self.remaining = self.remaining.map(|bytes| bytes.saturating_sub(chunk.len() as u64));
        Poll::Ready(Some(Ok(Frame::data(chunk.into_unique()))))
    }

    fn is_end_stream(&self) -> bool {
        self.chunks.is_empty() && self.end == Some(Ok(()))
    }

    fn size_hint(&self) -> SizeHint {
        size_hint(self.remaining)
    }
}

impl IncomingBody for StreamBody {
    fn note_reader(&mut self, has_reader: bool, waiting_bytes: usize) {
        let Some(share) = self.share.as_mut().filter(|_| has_reader) else { return };
        share.begin_reading();
        let read = self.passed_on.saturating_sub(waiting_bytes);
        if read > 0 {
            self.passed_on -= read;
            self.stream.flow_control().release_capacity(read).ok();
            share.note_read(read);
        }
    }

    fn connection_progress(&self) -> u64 {
        self.share.as_ref().map_or(0, Share::connection_progress)
    }
}

impl Drop for StreamBody {
    /// Releases the unread bytes, since the connection's window must not wait for the response to
    /// end.
    fn drop(&mut self) {
        let unread = self.held();
        if unread > 0 {
            self.stream.flow_control().release_capacity(unread).ok();
        }
    }
}
