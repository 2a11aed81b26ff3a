//! Heads to and from QPACK. h3 offers its coder only as part of a stream, so it gets one in memory.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::{Context, Poll};

use bytes::{BufMut, Bytes};
use h3::error::{Code, StreamError};
use h3::frame::FrameStream;
use h3::proto::frame::Frame;
use h3::quic::{RecvStream, SendStream, StreamErrorIncoming, StreamId, WriteBuf};
use h3::server::{RequestResolver, RequestStream};
use h3::stream::BufRecvStream;
use http::header::{CONTENT_LENGTH, TE};
use http::{HeaderMap, Request, Response};

use super::{Control, H3};
use crate::protocol::multiplexed::{declared_length, is_for_http1};

/// Why a request did not get as far as the handler.
pub(super) enum BadHead {
    TooLarge,
    Reset(Code),
}

const MALFORMED: BadHead = BadHead::Reset(Code::H3_MESSAGE_ERROR);

pub(super) struct DecodedHead {
    pub request: Request<()>,
    /// The body's, if it is declared.
    pub length: Option<u64>,
}

pub(super) struct HeadReader {
    resolver: RequestResolver<Control, Bytes>,
    memory: MemoryStream,
}

impl HeadReader {
    pub fn new(h3: &H3) -> Self {
        let memory = MemoryStream::default();
        let stream = FrameStream::new(BufRecvStream::new(memory.clone()));
        Self { resolver: h3.create_resolver(stream), memory }
    }

    /// `block` is the payload of a HEADERS frame.
    pub async fn read(self, block: Bytes) -> Result<(DecodedHead, HeadWriter), BadHead> {
        let frame = Ok(Some(Frame::Headers(block)));
        let resolving = async { self.resolver.accept_with_frame(frame)?.resolve().await };
        match resolving.await {
            Ok((request, stream)) => {
                let length = checked_length(request.headers())?;
                Ok((DecodedHead { request, length }, HeadWriter { stream, memory: self.memory }))
            }
            Err(StreamError::HeaderTooBig { .. }) => Err(BadHead::TooLarge),
            _ => Err(MALFORMED),
        }
    }
}

/// The declared length, if the head keeps those rules of RFC 9114 sections 4.1.2 and 4.2 that h3
/// leaves unchecked.
fn checked_length(headers: &HeaderMap) -> Result<Option<u64>, BadHead> {
    let length = declared_length(headers);
    let is_well_formed = headers.iter().all(|(name, value)| match *name {
        TE => value == "trailers",
        CONTENT_LENGTH => headers[name] == value && length.is_some(),
        _ => !is_for_http1(name),
    });
    if is_well_formed { Ok(length) } else { Err(MALFORMED) }
}

pub(super) struct HeadWriter {
    stream: RequestStream<MemoryStream, Bytes>,
    memory: MemoryStream,
}

impl HeadWriter {
    /// A whole HEADERS frame. It fails for a head that is larger than the client takes.
    pub async fn frame(&mut self, head: Response<()>) -> Result<Vec<u8>, StreamError> {
        self.stream.send_response(head).await?;
        Ok(self.memory.0.take())
    }

    pub async fn trailers(&mut self, fields: HeaderMap) -> Result<Vec<u8>, StreamError> {
        self.stream.send_trailers(fields).await?;
        Ok(self.memory.0.take())
    }
}

/// A stream that has nothing to read, and keeps what is written to it.
#[derive(Clone, Default)]
pub(super) struct MemoryStream(Rc<RefCell<Vec<u8>>>);

impl SendStream<Bytes> for MemoryStream {
    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), StreamErrorIncoming>> {
        Poll::Ready(Ok(()))
    }

    fn send_data<T: Into<WriteBuf<Bytes>>>(&mut self, data: T) -> Result<(), StreamErrorIncoming> {
        self.0.borrow_mut().put(data.into());
        Ok(())
    }

    fn poll_finish(&mut self, _: &mut Context<'_>) -> Poll<Result<(), StreamErrorIncoming>> {
        Poll::Ready(Ok(()))
    }

    fn reset(&mut self, _: u64) {}

    fn send_id(&self) -> StreamId {
        self.recv_id()
    }
}

impl RecvStream for MemoryStream {
    type Buf = Bytes;

    fn poll_data(
        &mut self,
        _: &mut Context<'_>,
    ) -> Poll<Result<Option<Bytes>, StreamErrorIncoming>> {
        Poll::Ready(Ok(None))
    }

    fn stop_sending(&mut self, _: u64) {}

    fn recv_id(&self) -> StreamId {
        h3::proto::varint::VarInt::from_u32(0).into()
    }
}
