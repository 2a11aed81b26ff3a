//! One HTTP/3 request, from its first byte to the client's receipt of the response.

use std::future::poll_fn;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use h3::error::Code;
use handoff_wire::AbortReason;
use http::Method;
use tokio::time::timeout;

use super::frames::{Cut, Frames};
use super::heads::{BadHead, Head, HeadReader, HeadWriter};
use super::responder::Responder;
use crate::connection::invitation::{Invitation, Invite, go_on};
use crate::connection::{Broken, InFlight};
use crate::http::{RequestBody, for_streams, respond};

/// A HEADERS frame that holds only `:status: 431`, by the name of QPACK's static entry 24.
const HEAD_TOO_LARGE: &[u8] = b"\x01\x08\x00\x00\x5f\x09\x03431";

pub(super) async fn serve(heads: HeadReader, frames: Frames, mut responder: Responder) {
    let shared = responder.shared.clone();
    // A responder that has not delivered resets its stream, so a failure needs no more handling.
    tokio::select! {
        biased;
        () = shared.cut_off() => {}
        _ = exchange(heads, frames, &mut responder) => {}
    }
}

async fn exchange(
    heads: HeadReader,
    mut frames: Frames,
    responder: &mut Responder,
) -> Result<(), Broken> {
    let limit = responder.shared.connection.server.config.head_limit();
    let head = timeout(limit, async { heads.read(frames.head().await?).await }).await;
    match head.unwrap_or(Err(BadHead::Reset(Code::H3_REQUEST_INCOMPLETE))) {
        Ok((head, heads)) => tokio::select! {
            biased;
            _ = responder.cancelled() => return Err(Broken),
            answered = answer(head, frames, heads, responder) => answered?,
        },
        Err(BadHead::TooLarge) => {
            drop(frames);
            responder.write(Bytes::from_static(HEAD_TOO_LARGE)).await?;
        }
        Err(BadHead::Reset(code)) => {
            frames.stop(code);
            responder.reset(code);
            return Err(Broken);
        }
    }
    responder.finish().await
}

async fn answer(
    Head { request, length }: Head,
    frames: Frames,
    mut heads: HeadWriter,
    responder: &mut Responder,
) -> Result<(), Broken> {
    let is_head = request.method() == Method::HEAD;
    let (mut invitation, invite) = Invitation::new(request.headers());
    let mut request = request.map(|()| StreamBody { frames, remaining: length, invite });
    if poll_fn(|cx| Poll::Ready(request.body_mut().look_ahead(cx))).await.is_err() {
        responder.reset(Code::H3_MESSAGE_ERROR);
        return Err(Broken);
    }

    let mut responding = respond(InFlight::new(&responder.shared.connection, &request), request);
    let response = loop {
        tokio::select! {
            biased;
            response = &mut responding => break response?,
            () = poll_fn(|cx| invitation.poll_due(cx)) => {
                responder.write(heads.frame(go_on()).await?.into()).await?;
            }
        }
    };
    let (head, body) = for_streams(response, is_head);
    responder.send(heads.frame(head).await?, body).await
}

struct StreamBody {
    frames: Frames,
    remaining: Option<u64>,
    invite: Invite,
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

    fn wrong_length(&mut self) -> AbortReason {
        self.frames.stop(Code::H3_MESSAGE_ERROR);
        AbortReason::BodyMalformed
    }
}

impl RequestBody for StreamBody {
    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<Result<Option<Bytes>, AbortReason>> {
        self.invite.send();
        let chunk = ready!(self.frames.poll_data(cx)).map_err(|Cut| AbortReason::Disconnected)?;
        if let (Some(remaining), Some(chunk)) = (self.remaining, &chunk) {
            let left = remaining.checked_sub(chunk.len() as u64);
            self.remaining = Some(left.ok_or_else(|| self.wrong_length())?);
        }
        Poll::Ready(self.look_ahead(cx).map(|()| chunk))
    }

    fn is_complete(&self) -> bool {
        self.frames.has_ended()
    }

    fn remaining(&self) -> Option<u64> {
        self.remaining
    }
}
