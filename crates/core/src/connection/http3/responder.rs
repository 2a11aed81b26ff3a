//! Writes a response to its stream, as fast as the windows allow.

use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use bytes::{Buf, Bytes};
use h3::error::Code;
use h3::proto::coding::BufMutExt;
use quinn::SendStream;
use tokio::time::timeout;

use super::quic_code;
use crate::connection::{Broken, Busy, Connection};
use crate::http::ResponseBody;
use crate::quic::fit_send_window;

const DATA_FRAME: u8 = 0x0;
/// quinn searches its queue from the start for each packet, so small chunks are joined.
const JOINED_BYTES: usize = 16 * 1024;
/// quinn frees its send window only a whole write at a time.
const PIECES_IN_WINDOW: usize = 16;

/// Dropping it resets the stream, where quinn would pass off what was written as the whole.
pub(super) struct Responder {
    stream: SendStream,
    quic: quinn::Connection,
    busy: Busy,
    is_finished: bool,
}

impl Responder {
    pub fn new(stream: SendStream, busy: Busy, quic: &quinn::Connection) -> Self {
        Self { stream, quic: quic.clone(), busy, is_finished: false }
    }

    pub fn connection(&self) -> &Rc<Connection> {
        &self.busy.0
    }

    /// Ends when the client cancels, or the connection ends.
    pub fn cancelled(&self) -> impl Future<Output: Sized> + use<> {
        self.stream.stopped()
    }

    pub fn reset(&mut self, code: Code) {
        self.stream.reset(quic_code(code)).ok();
    }

    /// `head` is a HEADERS frame.
    pub async fn respond(&mut self, head: Vec<u8>, mut body: ResponseBody) -> Result<(), Broken> {
        self.write(head.into()).await?;
        self.connection().note_write();
        let mut cancelled = pin!(self.cancelled());
        while !body.is_drained() {
            let next = poll_fn(|cx| match poll_joined(cx, &mut body) {
                Poll::Pending => cancelled.as_mut().poll(cx).map(|_| Err(Broken)),
                chunk => chunk,
            });
            let Some(chunk) = next.await? else { break };
            let mut prefix = vec![DATA_FRAME];
            prefix.write_var(chunk.len() as u64);
            self.write(prefix.into()).await?;
            self.write(chunk).await?;
            tokio::task::coop::consume_budget().await;
        }
        drop(body);
        self.finish().await
    }

    /// Waits for the client to have it all, since closing the connection would discard the rest.
    pub async fn finish(&mut self) -> Result<(), Broken> {
        self.stream.finish()?;
        self.is_finished = true;
        if self.stream.stopped().await?.is_some() {
            self.reset(Code::H3_REQUEST_CANCELLED);
        }
        Ok(())
    }

    pub async fn write(&mut self, mut bytes: Bytes) -> Result<(), Broken> {
        let config = &self.busy.0.server.config;
        let stall_limit = config.idle_timeout.unwrap_or(Duration::MAX);
        while !bytes.is_empty() {
            let window = fit_send_window(&self.quic, config);
            let mut piece = [bytes.slice(..bytes.len().min(window / PIECES_IN_WINDOW))];
            let written = timeout(stall_limit, self.stream.write_chunks(&mut piece)).await??;
            bytes.advance(written.bytes);
        }
        Ok(())
    }
}

impl Drop for Responder {
    fn drop(&mut self) {
        if !self.is_finished {
            self.reset(Code::H3_INTERNAL_ERROR);
        }
    }
}

fn poll_joined(
    cx: &mut Context<'_>,
    body: &mut ResponseBody,
) -> Poll<Result<Option<Bytes>, Broken>> {
    let Some(first) = ready!(body.poll_chunk(cx))? else { return Poll::Ready(Ok(None)) };
    let (mut length, mut chunks) = (first.len(), vec![first]);
    while length < JOINED_BYTES && !body.is_drained() {
        let Poll::Ready(Some(chunk)) = body.poll_chunk(cx)? else { break };
        length += chunk.len();
        chunks.push(chunk);
    }
    Poll::Ready(Ok(Some(if chunks.len() == 1 {
        chunks.swap_remove(0)
    } else {
        chunks.concat().into()
    })))
}
