//! One HTTP/3 request, from its first byte to the client's acknowledgement of the response.

use std::future::poll_fn;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use h3::error::Code;
use handoff_engine::Input;
use handoff_wire::AbortReason;

use super::frames::{Cut, Frames};
use super::heads::{BadHead, DecodedHead, HeadReader, HeadWriter};
use super::inflow::Share;
use super::response::ResponseStream;
use crate::protocol::date;
use crate::protocol::multiplexed::{both_ways, call};
use crate::request::{BodySource, Broken, Version};

/// A HEADERS frame with `:status: 431` and `date`, named by QPACK's static entries 24 and 6. The
/// date's 29 bytes are to follow.
const HEAD_TOO_LARGE: &[u8] = b"\x01\x27\x00\x00\x5f\x09\x03431\x56\x1d";
/// A body comes a packet at a time, and each chunk would cost JS a buffer and a turn of its stream.
const JOINED_BYTES: usize = 128 * 1024;

pub(super) async fn serve(heads: HeadReader, frames: Frames, mut response: ResponseStream) {
    let shared = response.shared.clone();
    // A response that has not delivered resets its stream, so a failure needs no more handling.
    tokio::select! {
        biased;
        () = shared.cut_off() => {}
        _ = exchange(heads, frames, &mut response) => {}
    }
}

async fn exchange(
    heads: HeadReader,
    mut frames: Frames,
    response: &mut ResponseStream,
) -> Result<(), Broken> {
    let connection = response.shared.connection();
    let reading = async { heads.read(frames.head().await?).await };
    let head = connection.engine().timeout(connection.timeouts().head, reading).await;
    match head.unwrap_or(Err(BadHead::Reset(Code::H3_REQUEST_INCOMPLETE))) {
        Ok((head, heads)) => answer(head, frames, heads, response).await,
        Err(BadHead::TooLarge) => {
            drop(frames);
            response.write([HEAD_TOO_LARGE, &date::now()].concat().into()).await?;
            response.finish().await
        }
        Err(BadHead::Reset(code)) => {
            frames.stop(code);
            response.reset(code);
            Err(Broken)
        }
    }
}

async fn answer(
    DecodedHead { request, length }: DecodedHead,
    frames: Frames,
    heads: HeadWriter,
    response: &mut ResponseStream,
) -> Result<(), Broken> {
    let mut head = Some(request.into_parts().0);
    let mut body = StreamBody { frames, remaining: length, share: Share::new(&response.shared) };
    let begun = poll_fn(|cx| {
        let head = head.take().filter(|_| body.look_ahead(cx).is_ok());
        let service = &response.shared.service;
        Poll::Ready(head.map(|head| call(service, cx, (head, Version::Http3), &mut body)))
    });
    let Some((reply, upload)) = begun.await else {
        response.reset(Code::H3_MESSAGE_ERROR);
        return Err(Broken);
    };
    // A body that is dropped tells the client to stop sending it.
    let mut upload = upload.zip(Some(body));
    let uploading = |cx: &mut Context<'_>| {
        if let Some((upload, body)) = &mut upload
            && upload.poll(cx, body).is_pending()
        {
            if body.share.keep(cx, body.frames.offset, body.remaining) {
                return Poll::Pending;
            }
            upload.shed();
        }
        upload = None;
        Poll::Ready(())
    };
    let responding = async {
        tokio::select! {
            biased;
            _ = response.cancelled() => return Err(Broken),
            sent = response.send(reply, heads) => sent?,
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

impl BodySource for StreamBody {
    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<Result<Bytes, AbortReason>> {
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
            && !self.is_complete()
            && let Poll::Ready(data) = self.poll_packet(cx)?
        {
            joined.append(&data);
        }
        self.share.note_taken(joined.len());
        Poll::Ready(Ok(joined.take(joined.len())))
    }

    fn is_complete(&self) -> bool {
        self.frames.has_ended()
    }

    fn remaining(&self) -> Option<u64> {
        self.remaining
    }

    fn note_reader(&mut self, has_reader: bool, waiting_bytes: usize) {
        self.share.note_reader(has_reader, waiting_bytes);
    }

    fn connection_progress(&self) -> u64 {
        self.share.connection_progress()
    }
}
