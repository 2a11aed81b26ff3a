//! One HTTP/2 stream: its request goes to the handler, and the response follows the stream's window.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use bytes::Bytes;
use h2::server::SendResponse;
use h2::{Reason, RecvStream, SendStream};
use handoff_wire::AbortReason;
use http::{Method, Request};
use tokio::time::timeout;

use super::invitation::{Invitation, Invite, go_on};
use super::{Broken, InFlight};
use crate::http::{RequestBody, ResponseBody, declared_length, respond};

/// A last chunk up to this size is left with h2 without waiting for the window.
const QUEUED_UNASKED: usize = 16 * 1024;

pub(super) async fn serve(
    in_flight: InFlight,
    request: Request<RecvStream>,
    mut responder: SendResponse<Bytes>,
) {
    let stall_limit = in_flight.connection().server.config.stall_limit();
    let is_head = request.method() == Method::HEAD;
    let has_body = !request.body().is_end_stream();
    let (mut invitation, invite) = Invitation::new(request.headers());
    let remaining = if has_body { declared_length(request.headers()) } else { Some(0) };
    let request = request.map(|stream| StreamBody { stream, remaining, invite });

    let mut responding = respond(in_flight, request);
    let response = poll_fn(|cx| {
        if responder.poll_reset(cx).is_ready() {
            return Poll::Ready(None);
        }
        let response = Pin::new(&mut responding).poll(cx);
        if invitation.poll_due(cx).is_ready() {
            responder.send_informational(go_on()).ok();
        }
        response.map(Result::ok)
    });
    let Some(response) = response.await else { return };
    let (head, mut body) = crate::http::for_streams(response, is_head);
    let Ok(mut stream) = responder.send_response(head, body.is_drained()) else { return };
    if send_body(&mut stream, &mut body, stall_limit).await.is_err() {
        stream.send_reset(Reason::INTERNAL_ERROR);
    }
}

async fn send_body(
    stream: &mut SendStream<Bytes>,
    body: &mut ResponseBody,
    stall_limit: Duration,
) -> Result<(), Broken> {
    let mut ended = body.is_drained();
    while !ended {
        let next = poll_fn(|cx| match body.poll_chunk(cx) {
            Poll::Pending => stream.poll_reset(cx).map(|_| Err(Broken)),
            Poll::Ready(chunk) => Poll::Ready(Ok(chunk?)),
        });
        let mut chunk = next.await?.unwrap_or_default();
        ended = body.is_drained();
        while !ended || chunk.len() > QUEUED_UNASKED {
            stream.reserve_capacity(chunk.len());
            if stream.capacity() == 0 {
                let granted =
                    Box::pin(timeout(stall_limit, poll_fn(|cx| stream.poll_capacity(cx))));
                granted.await?.ok_or(Broken)??;
            }
            if stream.capacity() >= chunk.len() {
                break;
            }
            stream.send_data(chunk.split_to(stream.capacity()), false)?;
        }
        stream.send_data(chunk, ended)?;
    }
    Ok(())
}

struct StreamBody {
    stream: RecvStream,
    remaining: Option<u64>,
    invite: Invite,
}

impl RequestBody for StreamBody {
    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<Result<Option<Bytes>, AbortReason>> {
        self.invite.send();
        let chunk = ready!(self.stream.poll_data(cx)).transpose().map_err(|error| {
            let malformed = error.is_library() && error.is_reset();
            if malformed { AbortReason::BodyMalformed } else { AbortReason::Disconnected }
        })?;
        let len = chunk.as_ref().map_or(0, Bytes::len);
        self.stream.flow_control().release_capacity(len).ok();
        self.remaining = self.remaining.map(|bytes| bytes.saturating_sub(len as u64));
        Poll::Ready(Ok(chunk))
    }

    fn is_complete(&self) -> bool {
        self.stream.is_end_stream()
    }

    fn remaining(&self) -> Option<u64> {
        self.remaining
    }
}
