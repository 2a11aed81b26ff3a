//! Decodes and encodes heads with QPACK. h3 offers its coder only as part of a stream, so it is
//! given a stream in memory.

use bytes::Bytes;
use h3::error::{Code, StreamError};
use h3::frame::FrameStream;
use h3::proto::frame::Frame;
use h3::server::{RequestResolver, RequestStream};
use h3::stream::BufRecvStream;
use http::header::{CONTENT_LENGTH, TE};
use http::{HeaderMap, Request, Response};

use super::control::Control;
use super::memory_stream::MemoryStream;
use crate::server::protocol::multiplexed::{declared_length, is_for_http1};

/// h3's connection. Dropping it closes the QUIC connection.
pub(super) type H3 = h3::server::Connection<Control, Bytes>;

/// Why a request did not get as far as the handler.
pub(super) enum BadHead {
    TooLarge,
    Reset(Code),
}

const MALFORMED: BadHead = BadHead::Reset(Code::H3_MESSAGE_ERROR);

/// A request's head that has been decoded from QPACK and found well formed.
pub(super) struct DecodedHead {
    pub request: Request<()>,
    /// The body's length, if it is declared.
    pub length: Option<u64>,
}

/// Decodes the head of one request. `read` consumes it, and returns the `HeadWriter` for the
/// response.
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

    /// Decodes and checks `block`, which is the payload of a HEADERS frame.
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

/// Checks the rules of RFC 9114 sections 4.1.2 and 4.2 that h3 leaves unchecked, and returns the
/// body's declared length.
fn checked_length(headers: &HeaderMap) -> Result<Option<u64>, BadHead> {
    let length = declared_length(headers);
    let is_well_formed = headers.iter().all(|(name, value)| match *name {
        TE => value == "trailers",
        CONTENT_LENGTH => headers[name] == value && length.is_some(),
        _ => !is_for_http1(name),
    });
    if is_well_formed { Ok(length) } else { Err(MALFORMED) }
}

/// Encodes the heads and trailers of one response as HEADERS frames. It only returns their bytes,
/// which the caller writes to the real stream.
pub(super) struct HeadWriter {
    stream: RequestStream<MemoryStream, Bytes>,
    memory: MemoryStream,
}

impl HeadWriter {
    /// Encodes `head` as a whole HEADERS frame. It fails if the head is larger than the client
    /// accepts.
    pub async fn frame(&mut self, head: Response<()>) -> Result<Vec<u8>, StreamError> {
        self.stream.send_response(head).await?;
        Ok(self.memory.take_written())
    }

    pub async fn trailers(&mut self, fields: HeaderMap) -> Result<Vec<u8>, StreamError> {
        self.stream.send_trailers(fields).await?;
        Ok(self.memory.take_written())
    }
}
