//! Writes a response to its stream, as fast as the windows allow.

use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Context, Poll, ready};

use bytes::{Buf, Bytes};
use h3::error::Code;
use h3::proto::coding::BufMutExt;
use quinn::SendStream;
use tokio::time::timeout;

use super::frames::DATA;
use super::{Shared, quic_code};
use crate::connection::{Broken, Busy};
use crate::http::{ResponseBody, join_chunks};
use crate::quic::fit_send_window;

/// quinn searches its queue from the start for each packet, so small chunks are joined.
const JOINED_BYTES: usize = 16 * 1024;
/// quinn frees its send window only a whole write at a time.
const PIECES_IN_WINDOW: usize = 16;
/// A client that takes less than this within the idle timeout has stalled.
const LARGEST_PIECE: usize = 64 * 1024;

/// Dropping it resets the stream, where quinn would pass off what was written as the whole.
pub(super) struct Responder {
    stream: SendStream,
    pub shared: Rc<Shared>,
    is_delivered: bool,
    _busy: Busy,
}

impl Responder {
    pub fn new(stream: SendStream, shared: &Rc<Shared>) -> Self {
        let busy = Busy::new(&shared.connection);
        Self { stream, shared: shared.clone(), is_delivered: false, _busy: busy }
    }

    /// Ends when the client cancels, or the connection ends.
    pub fn cancelled(&self) -> impl Future<Output: Sized> + use<> {
        self.stream.stopped()
    }

    pub fn reset(&mut self, code: Code) {
        self.stream.reset(quic_code(code)).ok();
    }

    /// `head` is a HEADERS frame.
    pub async fn send(&mut self, head: Vec<u8>, mut body: ResponseBody) -> Result<(), Broken> {
        self.write(head.into()).await?;
        self.shared.connection.note_write();
        while !body.is_drained() {
            let Some(chunk) = poll_fn(|cx| poll_joined(cx, &mut body)).await? else { break };
            let mut prefix = Vec::new();
            prefix.write_var(DATA);
            prefix.write_var(chunk.len() as u64);
            self.write(prefix.into()).await?;
            self.write(chunk).await?;
            tokio::task::coop::consume_budget().await;
        }
        Ok(())
    }

    /// Waits for the client to have it all, since closing the connection would discard the rest.
    pub async fn finish(&mut self) -> Result<(), Broken> {
        self.stream.finish()?;
        let stall_limit = self.shared.connection.server.config.stall_limit();
        self.is_delivered = timeout(stall_limit, self.stream.stopped()).await??.is_none();
        Ok(())
    }

    pub async fn write(&mut self, mut bytes: Bytes) -> Result<(), Broken> {
        let Shared { quic, turns, connection, .. } = &*self.shared;
        let config = &connection.server.config;
        while !bytes.is_empty() {
            let piece = (fit_send_window(quic, config) / PIECES_IN_WINDOW).min(LARGEST_PIECE);
            let length = bytes.len().min(piece);
            let writing = self.stream.write_chunk(bytes.slice(..length));
            timeout(config.stall_limit(), turns.in_turn(writing)).await??;
            bytes.advance(length);
        }
        Ok(())
    }
}

impl Drop for Responder {
    fn drop(&mut self) {
        if !self.is_delivered {
            self.reset(Code::H3_INTERNAL_ERROR);
            self.shared.resets.update(|count| count + 1);
        }
    }
}

fn poll_joined(
    cx: &mut Context<'_>,
    body: &mut ResponseBody,
) -> Poll<Result<Option<Bytes>, Broken>> {
    let Some(first) = ready!(body.poll_chunk(cx))? else { return Poll::Ready(Ok(None)) };
    let joined = join_chunks(first, JOINED_BYTES, || {
        let next = if body.is_drained() { Poll::Pending } else { body.poll_chunk(cx)? };
        Ok(if let Poll::Ready(chunk) = next { chunk } else { None })
    });
    Poll::Ready(joined.map(Some))
}
