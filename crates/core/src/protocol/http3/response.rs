//! Writes a response to its stream, as fast as the windows allow.

use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use bytes::{Buf, Bytes};
use h3::error::Code;
use h3::proto::coding::BufMutExt;
use handoff_engine::yield_now;
use quinn::SendStream;

use super::frames::DATA;
use super::heads::HeadWriter;
use super::{Shared, quic_code};
use crate::connection::Busy;
use crate::protocol::multiplexed::{to_header_map, to_response};
use crate::request::{Broken, Head, Piece, Reply};

/// quinn searches its queue from the start for each packet, so small chunks are joined.
const JOINED_BYTES: usize = 16 * 1024;
/// A larger chunk is written before the next is pulled.
const MAX_JOINED_PIECE: usize = 4 * 1024;
/// quinn frees its send window only a whole write at a time.
const PIECES_IN_WINDOW: usize = 16;
/// A client that takes less than this within the idle timeout has stalled.
const LARGEST_PIECE: usize = 64 * 1024;
/// Smaller writes, such as heartbeats, do not show that the client is busy with other bodies.
const MIN_BULK_BYTES: usize = 1024;

/// Dropping it resets the stream, where quinn would pass off what was written as the whole.
pub(super) struct ResponseStream {
    stream: SendStream,
    pub shared: Rc<Shared>,
    is_delivered: bool,
    _busy: Busy,
}

impl ResponseStream {
    pub fn new(stream: SendStream, shared: &Rc<Shared>) -> Self {
        let busy = Busy::new(&shared.service.connection);
        Self { stream, shared: shared.clone(), is_delivered: false, _busy: busy }
    }

    /// Ends when the client cancels, or the connection ends.
    pub fn cancelled(&self) -> impl Future<Output: Sized> + use<> {
        self.stream.stopped()
    }

    pub fn reset(&mut self, code: Code) {
        self.stream.reset(quic_code(code)).ok();
    }

    /// What wants to know when it is written is told when quinn has it.
    pub async fn send(&mut self, mut reply: Reply, mut heads: HeadWriter) -> Result<(), Broken> {
        loop {
            let (head, when_written) = match poll_fn(|cx| reply.poll_head(cx)).await {
                Head::Interim(head) => (head, None),
                Head::Final(head, when_written) => (head, when_written),
                Head::WebSocket(..) => return Err(Broken),
            };
            self.write(heads.frame(to_response(&head)?).await?.into()).await?;
            when_written.into_iter().for_each(|callback| callback());
            if !head.is_interim() {
                break;
            }
        }
        let mut joined = Vec::new();
        while !reply.is_drained() {
            let next = poll_fn(|cx| match reply.poll_piece(cx) {
                Poll::Pending if !joined.is_empty() => Poll::Ready(None),
                poll => poll.map(Some),
            });
            match next.await.transpose()? {
                Some(Some(Piece::Data(data)))
                    if data.len() <= MAX_JOINED_PIECE
                        && joined.len() + data.len() <= JOINED_BYTES =>
                {
                    joined.extend_from_slice(&data);
                }
                next => {
                    self.write_data(std::mem::take(&mut joined).into()).await?;
                    match next {
                        None => {}
                        Some(None) => break,
                        Some(Some(Piece::Data(data))) => self.write_data(data).await?,
                        Some(Some(Piece::Trailers(fields))) => {
                            let frame = heads.trailers(to_header_map(&fields)?).await?;
                            return self.write(frame.into()).await;
                        }
                    }
                    yield_now().await;
                }
            }
        }
        self.write_data(joined.into()).await
    }

    /// Waits for the client to have it all, since closing the connection would discard the rest.
    pub async fn finish(&mut self) -> Result<(), Broken> {
        self.stream.finish()?;
        let stopped = self.shared.unless_stalled(self.stream.stopped());
        self.is_delivered = stopped.await.ok_or(Broken)??.is_none();
        Ok(())
    }

    pub async fn write(&mut self, mut bytes: Bytes) -> Result<(), Broken> {
        while !bytes.is_empty() {
            let piece = (self.shared.fit_send_window() / PIECES_IN_WINDOW).min(LARGEST_PIECE);
            let length = bytes.len().min(piece);
            let writing =
                self.shared.writers.in_order(self.stream.write_chunk(bytes.slice(..length)));
            self.shared.unless_stalled(writing).await.ok_or(Broken)??;
            self.shared.writes.update(|count| count + i64::from(length >= MIN_BULK_BYTES));
            bytes.advance(length);
        }
        Ok(())
    }

    async fn write_data(&mut self, data: Bytes) -> Result<(), Broken> {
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
