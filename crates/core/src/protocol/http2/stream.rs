//! One HTTP/2 stream: its request goes to the service, and the response follows the stream's window.

use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Context, Poll, Waker, ready};

use bytes::Bytes;
use h2::server::SendResponse;
use h2::{Reason, RecvStream, SendStream};
use handoff_engine::own_waker;
use handoff_wire::AbortReason;
use http::Request;
use http::request::Parts;

use super::Shared;
use super::body::StreamBody;
use super::outflow::MAX_TURN_BYTES;
use super::socket_path::restore_percent_signs;
use crate::connection::Busy;
use crate::exchange::ResponseHead;
use crate::protocol::multiplexed::{both_ways, call, declared_length, to_header_map, to_response};
use crate::request::{BodySource, Broken, Head, Piece, Reply, Version};
use crate::transport::Stall;

/// A last chunk up to this size is left with h2 without waiting for the window. A body may also
/// queue this much in each round without waiting for its turn, so events never wait behind bulk.
const QUEUED_UNASKED: usize = 16 * 1024;
/// What RFC 9113 section 6.5.2 counts for each field, beside its name and value.
const FIELD_OVERHEAD: usize = 32;

/// A request with no body goes to the service at once, and needs a task only for its response.
/// One with a body waits for its task, by when the frames behind its head have been read.
pub(super) fn begin(
    shared: &Rc<Shared>,
    request: Request<RecvStream>,
    mut responder: SendResponse<Bytes>,
) {
    let (connection, shared) = (&shared.service.connection, shared.clone());
    let (mut head, stream) = request.into_parts();
    if shared.is_on_unix_socket() {
        restore_percent_signs(&mut head);
    }
    if head_size(&head) > connection.config().max_head_bytes {
        let refusal = to_response(&ResponseHead::new(431));
        refusal.map(|refusal| responder.send_response(refusal, true)).ok();
        return;
    }
    let busy = Busy::new(connection);
    if !stream.is_end_stream() {
        return connection.engine().spawn(serve_with_body(shared, busy, head, stream, responder));
    }
    let cx = &mut Context::from_waker(Waker::noop());
    if responder.poll_reset(cx).is_pending() {
        let (mut reply, _) = call(&shared.service, cx, (head, Version::Http2), &mut NoBody);
        connection.engine().spawn(async move {
            let _busy = busy;
            respond(&shared, &mut reply, &mut responder).await.ok();
        });
    }
}

async fn serve_with_body(
    shared: Rc<Shared>,
    _busy: Busy,
    head: Parts,
    stream: RecvStream,
    mut responder: SendResponse<Bytes>,
) {
    let waker = own_waker().await;
    let cx = &mut Context::from_waker(&waker);
    if responder.poll_reset(cx).is_ready() {
        return;
    }
    let mut body = StreamBody::new(stream, declared_length(&head.headers));
    let (mut reply, upload) = call(&shared.service, cx, (head, Version::Http2), &mut body);
    let body = body.join(&shared.inflow, upload.is_some());
    let mut upload = upload.zip(body);
    let uploading = |cx: &mut Context<'_>| {
        if let Some((upload, body)) = &mut upload {
            body.gather(cx);
            _ = ready!(upload.poll(cx, body));
        }
        upload = None;
        Poll::Ready(())
    };
    let responding = async move { respond(&shared, &mut reply, &mut responder).await };
    both_ways(uploading, responding).await.ok();
}

struct NoBody;

impl BodySource for NoBody {
    fn poll_chunk(&mut self, _: &mut Context<'_>) -> Poll<Result<Bytes, AbortReason>> {
        Poll::Ready(Ok(Bytes::new()))
    }

    fn is_complete(&self) -> bool {
        true
    }

    fn remaining(&self) -> Option<u64> {
        Some(0)
    }
}

fn head_size(head: &Parts) -> usize {
    let target = head.uri.path_and_query().map_or(0, |target| target.as_str().len());
    let fields = head.headers.iter();
    fields
        .fold(target, |sum, (name, value)| sum + name.as_str().len() + value.len() + FIELD_OVERHEAD)
}

async fn respond(
    shared: &Shared,
    reply: &mut Reply,
    responder: &mut SendResponse<Bytes>,
) -> Result<(), Broken> {
    let mut stream = loop {
        let head = poll_fn(|cx| match reply.poll_head(cx) {
            Poll::Pending => responder.poll_reset(cx).map(|_| Err(Broken)),
            Poll::Ready(head) => Poll::Ready(Ok(head)),
        });
        match head.await? {
            Head::Interim(head) => responder.send_informational(to_response(&head)?)?,
            Head::Final(head, when_written) => {
                shared.callbacks.borrow_mut().extend(when_written);
                break responder.send_response(to_response(&head)?, reply.is_drained())?;
            }
            Head::WebSocket(..) => return Err(Broken),
        }
    };
    let outcome = send_body(shared, &mut stream, reply).await;
    outcome.inspect_err(|_| stream.send_reset(Reason::INTERNAL_ERROR))
}

async fn send_body(
    shared: &Shared,
    stream: &mut SendStream<Bytes>,
    reply: &mut Reply,
) -> Result<(), Broken> {
    let mut has_ended = reply.is_drained();
    // The round in which the body last sent, and what it sent in that without a turn.
    let (mut round, mut unasked) = (0, 0);
    while !has_ended {
        let next = poll_fn(|cx| match reply.poll_piece(cx) {
            Poll::Pending => stream.poll_reset(cx).map(|_| Err(Broken)),
            ready => ready,
        });
        let mut chunk = match next.await? {
            Some(Piece::Data(chunk)) => chunk,
            Some(Piece::Trailers(fields)) => {
                return Ok(stream.send_trailers(to_header_map(&fields)?)?);
            }
            None => return Ok(stream.send_data(Bytes::new(), true)?),
        };
        has_ended = reply.is_drained();
        while chunk.len() > if has_ended { QUEUED_UNASKED } else { 0 } {
            stream.reserve_capacity(chunk.len());
            if stream.capacity() == 0 {
                Box::pin(wait_for_window(shared, stream)).await?;
            }
            if std::mem::replace(&mut round, shared.outflow.round()) != round {
                unasked = 0;
            }
            let length = stream.capacity().min(chunk.len()).min(MAX_TURN_BYTES);
            if unasked + length <= QUEUED_UNASKED {
                unasked += length;
            } else if !shared.outflow.try_take_room(length) {
                Box::pin(wait_for_turn(shared, stream, length)).await?;
            }
            if length == chunk.len() {
                break;
            }
            stream.send_data(chunk.split_to(length), false)?;
        }
        stream.send_data(chunk, has_ended)?;
    }
    Ok(())
}

/// This wait needs no timeout of its own, since the connection ends if its socket stalls.
async fn wait_for_turn(
    shared: &Shared,
    stream: &mut SendStream<Bytes>,
    bytes: usize,
) -> Result<(), Broken> {
    tokio::select! {
        biased;
        _ = poll_fn(|cx| stream.poll_reset(cx)) => return Err(Broken),
        () = shared.outflow.take_room(bytes) => {}
    }
    // Only the connection's task frees the room, and h2 does not wake it if the window has shrunk.
    shared.service.connection.wake();
    Ok(())
}

async fn wait_for_window(shared: &Shared, stream: &mut SendStream<Bytes>) -> Result<(), Broken> {
    let connection = &shared.service.connection;
    let mut stall = Stall::new(connection.engine());
    let progress = || shared.transport.upgrade().map_or(0, |it| shared.outflow.progress(&it));
    poll_fn(|cx| match stream.poll_capacity(cx) {
        Poll::Ready(granted) => Poll::Ready(granted.ok_or(Broken)?.map(drop).map_err(Broken::from)),
        _ if stall.expired(cx, connection.timeouts().stall, progress) => Poll::Ready(Err(Broken)),
        Poll::Pending => Poll::Pending,
    })
    .await
}
