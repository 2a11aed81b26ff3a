//! Writes a response to its stream, as fast as the windows allow.

use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Poll, Waker};

use bytes::{Buf, Bytes};
use h3::error::Code;
use h3::proto::coding::BufMutExt;
use http_body::{Body, Frame};
use quinn::SendStream;
use tokio::task::yield_now;

use super::codes::quic_code;
use super::frames::DATA;
use super::heads::HeadWriter;
use super::shared::Shared;
use crate::server::connection::OpenStream;
use crate::server::outgoing::{OutgoingResponse, PendingResponse, ResponseBody, Step};
use crate::server::protocol::multiplexed::{
    Reset, continue_response, to_response, without_http1_fields,
};

/// quinn searches its queue from the start for each packet, so small chunks are joined.
const JOINED_BYTES: usize = 16 * 1024;
/// A larger chunk is written before the next is pulled.
const MAX_JOINED_PIECE: usize = 4 * 1024;
/// The least number of writes that a send window is divided into, since quinn frees its window only
/// a whole write at a time.
const PIECES_IN_WINDOW: usize = 16;
/// The largest write. A client that takes less than this within the stall timeout has stalled.
const MAX_PIECE: usize = 64 * 1024;
/// Smaller writes, such as heartbeats, do not show that the client is busy with other bodies.
const MIN_BULK_BYTES: usize = 1024;

/// The writing half of a request stream, which its task owns. It keeps the connection from counting
/// as idle.
///
/// Dropping it before the client has acknowledged the whole response resets the stream. quinn would
/// otherwise finish the stream, and pass off a partial response as whole.
pub(super) struct ResponseStream {
    stream: SendStream,
    pub shared: Rc<Shared>,
    is_delivered: bool,
    open: OpenStream,
}

impl ResponseStream {
    pub fn new(stream: SendStream, shared: &Rc<Shared>) -> Self {
        let open = OpenStream::new(&shared.service.connection);
        Self { stream, shared: shared.clone(), is_delivered: false, open }
    }

    pub fn set_task(&self, task: Waker) {
        self.open.set_task(task);
    }

    /// Returns a future that completes when the client cancels, or the connection ends.
    pub fn cancelled(&self) -> impl Future<Output: Sized> + use<> {
        self.stream.stopped()
    }

    pub fn reset(&mut self, code: Code) {
        self.stream.reset(quic_code(code)).ok();
    }

    /// Waits for the response, and writes it. For a trace, the response counts as written when
    /// quinn has its head.
    pub async fn send(
        &mut self,
        mut pending: PendingResponse,
        mut heads: HeadWriter,
    ) -> Result<(), Reset> {
        let OutgoingResponse { head, body, when_written } = loop {
            match poll_fn(|cx| pending.poll(cx)).await {
                Step::Continue => {
                    self.write(heads.frame(continue_response()).await?.into()).await?
                }
                Step::Response(response) => break response,
                Step::WebSocket(..) => return Err(Reset),
            }
        };
        self.write(heads.frame(to_response(*head)).await?.into()).await?;
        when_written.into_iter().for_each(|callback| callback());
        self.send_body(body, heads).await
    }

    async fn send_body(
        &mut self,
        mut body: Box<ResponseBody>,
        mut heads: HeadWriter,
    ) -> Result<(), Reset> {
        let mut joined = Vec::new();
        while !body.is_end_stream() {
            // What has been joined is written as soon as the body has no more at hand.
            let next = poll_fn(|cx| match Pin::new(&mut body).poll_frame(cx) {
                Poll::Pending if !joined.is_empty() => Poll::Ready(None),
                poll => poll,
            });
            let next = next.await.transpose()?.map(Frame::into_data);
            if let Some(Ok(data)) = &next
                && data.len() <= MAX_JOINED_PIECE
                && joined.len() + data.len() <= JOINED_BYTES
            {
                joined.extend_from_slice(data);
                continue;
            }
            self.write_data(std::mem::take(&mut joined).into()).await?;
            match next {
                None => {}
                Some(Ok(data)) => self.write_data(data).await?,
                Some(Err(frame)) => {
                    let trailers = without_http1_fields(frame.into_trailers().unwrap_or_default());
                    return self.write(heads.trailers(trailers).await?.into()).await;
                }
            }
            yield_now().await;
        }
        self.write_data(joined.into()).await
    }

    /// Ends the stream, and waits until the client has the whole response. Closing the connection
    /// sooner would discard the rest.
    pub async fn finish(&mut self) -> Result<(), Reset> {
        self.stream.finish()?;
        let stopped = self.shared.unless_stalled(self.stream.stopped());
        self.is_delivered = stopped.await.ok_or(Reset)??.is_none();
        Ok(())
    }

    pub async fn write(&mut self, mut bytes: Bytes) -> Result<(), Reset> {
        while !bytes.is_empty() {
            let piece = (self.shared.fit_send_window() / PIECES_IN_WINDOW).min(MAX_PIECE);
            let length = bytes.len().min(piece);
            let writing =
                self.shared.writers.in_order(self.stream.write_chunk(bytes.slice(..length)));
            self.shared.unless_stalled(writing).await.ok_or(Reset)??;
            self.shared.writes.update(|count| count + i64::from(length >= MIN_BULK_BYTES));
            bytes.advance(length);
        }
        Ok(())
    }

    async fn write_data(&mut self, data: Bytes) -> Result<(), Reset> {
        if !data.is_empty() {
            let mut prefix = Vec::new();
            prefix.write_var(DATA);
            prefix.write_var(data.len() as u64);
            self.write(prefix.into()).await?;
        }
        self.write(data).await
    }
}

impl Drop for ResponseStream {
    fn drop(&mut self) {
        if !self.is_delivered {
            self.reset(Code::H3_INTERNAL_ERROR);
            self.shared.resets.update(|count| count + 1);
        }
    }
}
