//! Serves one HTTP/3 request, from its first byte to the client's acknowledgement of the response.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use h3::error::Code;
use handoff_engine::{Input, own_waker, timeout};
use handoff_wire::AbortReason;
use http::Version;
use http_body::{Body, Frame, SizeHint};

use super::frames::{Cut, Frames};
use super::heads::{BadHead, DecodedHead, HeadReader, HeadWriter};
use super::inflow::Share;
use super::response::ResponseStream;
use crate::body::{IncomingBody, size_hint};
use crate::server::dispatch::Dispatched;
use crate::server::protocol::date;
use crate::server::protocol::multiplexed::{Reset, both_ways, to_request_head};

/// A HEADERS frame with `:status: 431` and `date`, named by QPACK's static entries 24 and 6. The
/// date's 29 bytes are to follow.
const HEAD_TOO_LARGE: &[u8] = b"\x01\x27\x00\x00\x5f\x09\x03431\x56\x1d";
/// Packets are joined into chunks of about this size, since each chunk costs JS a buffer and a turn
/// of its stream.
const JOINED_BYTES: usize = 128 * 1024;

pub(super) async fn serve(heads: HeadReader, frames: Frames, mut response: ResponseStream) {
    let shared = response.shared.clone();
    response.set_task(own_waker().await);
    // Dropping an undelivered response resets its stream, so a failure needs no more handling.
    tokio::select! {
        biased;
        () = shared.until_cut_off() => {}
        _ = exchange(heads, frames, &mut response) => {}
    }
}

async fn exchange(
    heads: HeadReader,
    mut frames: Frames,
    response: &mut ResponseStream,
) -> Result<(), Reset> {
    let connection = response.shared.connection();
    let reading = async { heads.read(frames.head().await?).await };
    let head = timeout(connection.engine(), connection.timeouts().head, reading).await;
    match head.unwrap_or(Err(BadHead::Reset(Code::H3_REQUEST_INCOMPLETE))) {
        Ok((head, heads)) => serve_request(head, frames, heads, response).await,
        Err(BadHead::TooLarge) => {
            drop(frames);
            response.write([HEAD_TOO_LARGE, &date::now()].concat().into()).await?;
            response.finish().await
        }
        Err(BadHead::Reset(code)) => {
            frames.stop(code);
            response.reset(code);
            Err(Reset)
        }
    }
}

async fn serve_request(
    DecodedHead { request, length }: DecodedHead,
    frames: Frames,
    heads: HeadWriter,
    response: &mut ResponseStream,
) -> Result<(), Reset> {
    let shared = response.shared.clone();
    let mut head = Some(to_request_head(request.into_parts().0, Version::HTTP_3));
    let mut body = StreamBody { frames, remaining: length, share: Share::new(&shared.inflow) };
    let begun = poll_fn(|cx| {
        let head = head.take().filter(|_| body.look_ahead(cx).is_ok());
        Poll::Ready(head.map(|head| shared.service.call(cx, head, &mut body)))
    });
    let Some(Dispatched { response: pending, upload }) = begun.await else {
        response.reset(Code::H3_MESSAGE_ERROR);
        return Err(Reset);
    };
    // A body that is dropped tells the client to stop sending it.
    let mut upload = upload.zip(Some(body));
    let uploading = |cx: &mut Context<'_>| {
        if let Some((upload, body)) = &mut upload
            && upload.poll(cx, body, shared.connection().timeouts().stall).is_pending()
        {
            if body.share.keep(cx, body.frames.offset, body.remaining) {
                return Poll::Pending;
            }
            upload.abandon(AbortReason::Overloaded);
        }
        upload = None;
        Poll::Ready(())
    };
    let responding = async {
        tokio::select! {
            biased;
            _ = response.cancelled() => return Err(Reset),
            sent = response.send(pending, heads) => sent?,
        }
        response.finish().await
    };
    both_ways(uploading, responding).await
}

struct StreamBody {
    frames: Frames,
    remaining: Option<u64>,
    share: Share,
}

impl StreamBody {
    /// Finds an end that has already arrived, which lets a small request cross as one message.
    fn look_ahead(&mut self, cx: &mut Context<'_>) -> Result<(), AbortReason> {
        _ = self.frames.poll_seek(cx).map_err(|Cut| AbortReason::Disconnected)?;
        if self.frames.has_ended() && self.remaining.is_some_and(|bytes| bytes > 0) {
            return Err(self.wrong_length());
        }
        Ok(())
    }

    fn poll_packet(&mut self, cx: &mut Context<'_>) -> Poll<Result<Bytes, AbortReason>> {
        let data = ready!(self.frames.poll_data(cx)).map_err(|Cut| AbortReason::Disconnected)?;
        let data = data.unwrap_or_default();
        if let Some(remaining) = self.remaining {
            let left = remaining.checked_sub(data.len() as u64);
            self.remaining = Some(left.ok_or_else(|| self.wrong_length())?);
        }
        Poll::Ready(self.look_ahead(cx).map(|()| data))
    }

    fn wrong_length(&mut self) -> AbortReason {
        self.frames.stop(Code::H3_MESSAGE_ERROR);
        AbortReason::BodyMalformed
    }
}

impl Body for StreamBody {
    type Data = Bytes;
    type Error = AbortReason;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, AbortReason>>> {
        if self.share.must_pause() {
            return Poll::Pending;
        }
        let most = if self.share.is_overloaded() { JOINED_BYTES / 8 } else { JOINED_BYTES };
        let mut joined = Input::default();
        let Poll::Ready(first) = self.poll_packet(cx)? else {
            self.share.note_empty();
            return Poll::Pending;
        };
        joined.append(&first);
        while joined.len() < most
            && !self.is_end_stream()
            && let Poll::Ready(data) = self.poll_packet(cx)?
        {
            joined.append(&data);
        }
        self.share.note_taken(joined.len());
        Poll::Ready((!joined.is_empty()).then(|| Ok(Frame::data(joined.take(joined.len())))))
    }

    fn is_end_stream(&self) -> bool {
        self.frames.has_ended()
    }

    fn size_hint(&self) -> SizeHint {
        size_hint(self.remaining)
    }
}

impl IncomingBody for StreamBody {
    fn note_reader(&mut self, has_reader: bool, waiting_bytes: usize) {
        self.share.note_reader(has_reader, waiting_bytes);
    }

    fn connection_progress(&self) -> u64 {
        self.share.connection_progress()
    }
}
