//! Serves one HTTP/2 stream: dispatches its request, and sends the response as the stream's window
//! allows.

use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker, ready};

use bytes::Bytes;
use h2::server::SendResponse;
use h2::{Reason, RecvStream, SendStream};
use handoff_engine::own_waker;
use http::request::Parts;
use http::{Request, StatusCode, Version};
use http_body::{Body, Frame};

use super::body::StreamBody;
use super::outflow::MAX_TURN_BYTES;
use super::shared::Shared;
use super::socket_path::restore_percent_signs;
use crate::body::NoBody;
use crate::head::ResponseHead;
use crate::server::connection::OpenStream;
use crate::server::dispatch::Dispatched;
use crate::server::outgoing::{PendingResponse, ResponseBody, Step};
use crate::server::protocol::multiplexed::{
    Reset, both_ways, continue_response, declared_length, to_request_head, to_response,
    without_http1_fields,
};
use crate::transport::Stall;

/// A last chunk up to this size is left with h2 without waiting for the window. A body may also
/// queue this much in each round without waiting for its turn, so events never wait behind bulk.
const QUEUED_UNASKED: usize = 16 * 1024;
/// What RFC 9113 section 6.5.2 counts for each field, beside its name and value.
const FIELD_OVERHEAD: usize = 32;

/// Starts to serve a new stream. A request with no body is dispatched at once, and needs a task
/// only for its response. A request with a body is dispatched by its task, by which time the frames
/// behind its head have been read.
pub(super) fn begin(
    shared: &Rc<Shared>,
    request: Request<RecvStream>,
    mut sender: SendResponse<Bytes>,
) {
    let (connection, shared) = (&shared.service.connection, shared.clone());
    let (mut head, stream) = request.into_parts();
    if shared.is_on_unix_socket() {
        restore_percent_signs(&mut head);
    }
    if head_size(&head) > connection.config().max_head_bytes {
        let refusal = ResponseHead::new(StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE);
        sender.send_response(to_response(refusal), true).ok();
        return;
    }
    let open = OpenStream::new(connection);
    if !stream.is_end_stream() {
        return connection.engine().spawn(serve_with_body(shared, open, head, stream, sender));
    }
    let cx = &mut Context::from_waker(Waker::noop());
    if sender.poll_reset(cx).is_pending() {
        let head = to_request_head(head, Version::HTTP_2);
        let mut response = shared.service.call(cx, head, &mut NoBody).response;
        connection.engine().spawn(async move {
            open.set_task(own_waker().await);
            respond(&shared, &mut response, &mut sender).await.ok();
        });
    }
}

async fn serve_with_body(
    shared: Rc<Shared>,
    open: OpenStream,
    head: Parts,
    stream: RecvStream,
    mut sender: SendResponse<Bytes>,
) {
    let waker = own_waker().await;
    open.set_task(waker.clone());
    let cx = &mut Context::from_waker(&waker);
    if sender.poll_reset(cx).is_ready() {
        return;
    }
    let mut body = StreamBody::new(stream, declared_length(&head.headers));
    let head = to_request_head(head, Version::HTTP_2);
    let Dispatched { mut response, upload } = shared.service.call(cx, head, &mut body);
    let body = body.join(&shared.inflow, upload.is_some());
    let (mut upload, shared) = (upload.zip(body), &shared);
    let uploading = |cx: &mut Context<'_>| {
        if let Some((upload, body)) = &mut upload {
            body.gather(cx);
            _ = ready!(upload.poll(cx, body, shared.service.connection.timeouts().stall));
        }
        upload = None;
        Poll::Ready(())
    };
    let responding = async move { respond(shared, &mut response, &mut sender).await };
    both_ways(uploading, responding).await.ok();
}

fn head_size(head: &Parts) -> usize {
    let target = head.uri.path_and_query().map_or(0, |target| target.as_str().len());
    let fields = head.headers.iter();
    fields
        .fold(target, |sum, (name, value)| sum + name.as_str().len() + value.len() + FIELD_OVERHEAD)
}

/// A stream whose response has sent its head.
struct Responding {
    stream: SendStream<Bytes>,
    body: Box<ResponseBody>,
}

async fn respond(
    shared: &Shared,
    pending: &mut PendingResponse,
    sender: &mut SendResponse<Bytes>,
) -> Result<(), Reset> {
    let Responding { mut stream, mut body } =
        poll_fn(|cx| poll_send_head(cx, shared, pending, sender)).await?;
    let outcome = send_body(shared, &mut stream, &mut body).await;
    outcome.inspect_err(|_| stream.send_reset(Reason::INTERNAL_ERROR))
}

fn poll_send_head(
    cx: &mut Context<'_>,
    shared: &Shared,
    pending: &mut PendingResponse,
    sender: &mut SendResponse<Bytes>,
) -> Poll<Result<Responding, Reset>> {
    loop {
        match pending.poll(cx) {
            Poll::Pending => return sender.poll_reset(cx).map(|_| Err(Reset)),
            Poll::Ready(Step::Continue) => {
                sender.send_informational(continue_response()).map_err(Reset::from)?;
            }
            Poll::Ready(Step::Response(response)) => {
                shared.callbacks.borrow_mut().extend(response.when_written);
                let (head, body) = (to_response(*response.head), response.body);
                let stream = sender.send_response(head, body.is_end_stream());
                return Poll::Ready(
                    stream.map(|stream| Responding { stream, body }).map_err(Reset::from),
                );
            }
            Poll::Ready(Step::WebSocket(..)) => return Poll::Ready(Err(Reset)),
        }
    }
}

async fn send_body(
    shared: &Shared,
    stream: &mut SendStream<Bytes>,
    body: &mut ResponseBody,
) -> Result<(), Reset> {
    let mut has_ended = body.is_end_stream();
    // These are the round in which the body last sent, and the bytes that it sent in that round
    // without taking a turn.
    let (mut round, mut unasked) = (0, 0);
    while !has_ended {
        let next = poll_fn(|cx| match Pin::new(&mut *body).poll_frame(cx) {
            Poll::Pending => stream.poll_reset(cx).map(|_| Err(Reset)),
            Poll::Ready(frame) => Poll::Ready(frame.transpose().map_err(Reset::from)),
        });
        let mut chunk = match next.await?.map(Frame::into_data) {
            Some(Ok(chunk)) => chunk,
            Some(Err(frame)) => {
                let trailers = frame.into_trailers().unwrap_or_default();
                return Ok(stream.send_trailers(without_http1_fields(trailers))?);
            }
            None => return Ok(stream.send_data(Bytes::new(), true)?),
        };
        has_ended = body.is_end_stream();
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

/// Waits for room for `bytes` in h2's queue. The wait needs no timeout of its own, since the
/// connection ends if its socket stalls.
async fn wait_for_turn(
    shared: &Shared,
    stream: &mut SendStream<Bytes>,
    bytes: usize,
) -> Result<(), Reset> {
    tokio::select! {
        biased;
        _ = poll_fn(|cx| stream.poll_reset(cx)) => return Err(Reset),
        () = shared.outflow.take_room(bytes) => {}
    }
    // Only the connection's task frees the room, and h2 does not wake it if the window has shrunk.
    shared.service.connection.wake();
    Ok(())
}

async fn wait_for_window(shared: &Shared, stream: &mut SendStream<Bytes>) -> Result<(), Reset> {
    let connection = &shared.service.connection;
    let mut stall = Stall::new(connection.engine());
    let progress = || shared.transport.upgrade().map_or(0, |it| shared.outflow.progress(&it));
    poll_fn(|cx| match stream.poll_capacity(cx) {
        Poll::Ready(granted) => Poll::Ready(granted.ok_or(Reset)?.map(drop).map_err(Reset::from)),
        _ if stall.expired(cx, connection.timeouts().stall, progress) => Poll::Ready(Err(Reset)),
        Poll::Pending => Poll::Pending,
    })
    .await
}
