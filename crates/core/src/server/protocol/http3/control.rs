//! Shows h3 a QUIC connection's unidirectional streams, and hides the request streams from it.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use h3::error::Code;
use h3::quic::{
    Connection, ConnectionErrorIncoming, OpenStreams, RecvStream, StreamErrorIncoming, StreamId,
};

use super::codes::quic_code;
use super::memory_stream::MemoryStream;

/// The most bytes that h3 may hold of frames that it has not acted on. Real control frames have
/// some tens of bytes.
const MAX_HELD: usize = 256 * 1024;
/// What a chunk costs beyond its bytes.
const CHUNK_OVERHEAD: usize = 128;

/// The QUIC connection as h3 sees it. It never yields a request stream, and it limits how much h3
/// buffers of the client's unidirectional streams.
pub(super) struct Control {
    quic: quinn::Connection,
    streams: h3_quinn::Connection,
    held: Arc<AtomicUsize>,
}

impl Control {
    pub fn new(quic: quinn::Connection) -> Self {
        Self { streams: h3_quinn::Connection::new(quic.clone()), quic, held: Arc::default() }
    }
}

impl Connection<Bytes> for Control {
    type RecvStream = Metered;
    type OpenStreams = Self;

    fn poll_accept_recv(
        &mut self,
        cx: &mut Context<'_>,
    ) -> Poll<Result<Metered, ConnectionErrorIncoming>> {
        let stream = ready!(Connection::<Bytes>::poll_accept_recv(&mut self.streams, cx))?;
        Poll::Ready(Ok(Metered {
            id: stream.recv_id(),
            stream: Some(stream),
            held: self.held.clone(),
        }))
    }

    fn poll_accept_bidi(
        &mut self,
        _: &mut Context<'_>,
    ) -> Poll<Result<MemoryStream, ConnectionErrorIncoming>> {
        Poll::Pending
    }

    fn opener(&self) -> Self {
        Self::new(self.quic.clone())
    }
}

impl OpenStreams<Bytes> for Control {
    type BidiStream = MemoryStream;
    type SendStream = h3_quinn::SendStream<Bytes>;

    fn poll_open_bidi(
        &mut self,
        _: &mut Context<'_>,
    ) -> Poll<Result<MemoryStream, StreamErrorIncoming>> {
        Poll::Ready(Err(StreamErrorIncoming::Unknown("a server makes no requests".into())))
    }

    fn poll_open_send(
        &mut self,
        cx: &mut Context<'_>,
    ) -> Poll<Result<Self::SendStream, StreamErrorIncoming>> {
        self.streams.poll_open_send(cx)
    }

    fn close(&mut self, code: Code, reason: &[u8]) {
        self.quic.close(quic_code(code), reason);
    }
}

/// One of the client's unidirectional streams. Its reads fail once h3 holds more than `MAX_HELD`
/// bytes from all of the connection's such streams.
pub(super) struct Metered {
    id: StreamId,
    stream: Option<h3_quinn::RecvStream>,
    held: Arc<AtomicUsize>,
}

impl RecvStream for Metered {
    type Buf = Bytes;

    fn poll_data(
        &mut self,
        cx: &mut Context<'_>,
    ) -> Poll<Result<Option<Bytes>, StreamErrorIncoming>> {
        if self.held.load(Relaxed) > MAX_HELD {
            let cause = "a control frame is too large".into();
            return Poll::Ready(Err(StreamErrorIncoming::Unknown(cause)));
        }
        let Some(stream) = &mut self.stream else { return Poll::Ready(Ok(None)) };
        let chunk = ready!(stream.poll_data(cx))?;
        Poll::Ready(Ok(chunk.map(|chunk| Bytes::from_owner(Held::new(&chunk, &self.held)))))
    }

    /// Stops the stream by dropping it, since h3-quinn's `stop_sending` panics during a read.
    fn stop_sending(&mut self, _: u64) {
        self.stream = None;
    }

    fn recv_id(&self) -> StreamId {
        self.id
    }
}

/// A chunk that counts towards the connection's total until h3 drops it. It is a copy, since
/// quinn's chunk keeps alive all the datagrams that arrived along with it.
struct Held(Vec<u8>, Arc<AtomicUsize>);

impl Held {
    fn new(chunk: &[u8], total: &Arc<AtomicUsize>) -> Self {
        total.fetch_add(chunk.len() + CHUNK_OVERHEAD, Relaxed);
        Self(chunk.to_vec(), total.clone())
    }
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.1.fetch_sub(self.0.len() + CHUNK_OVERHEAD, Relaxed);
    }
}
