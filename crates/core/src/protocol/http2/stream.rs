//! One HTTP/2 stream: its request goes to the service, and the response follows the stream's window.

use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use bytes::Bytes;
use h2::server::SendResponse;
use h2::{Reason, RecvStream, SendStream};
use handoff_wire::Version;
use http::Request;
use http::request::Parts;

use super::Shared;
use super::body::StreamBody;
use crate::connection::Busy;
use crate::exchange::ResponseHead;
use crate::protocol::multiplexed::{both_ways, call, declared_length, to_header_map, to_response};
use crate::request::{Broken, Head, Piece, Reply};
use crate::transport::Stall;

/// A last chunk up to this size is left with h2 without waiting for the window.
const QUEUED_UNASKED: usize = 16 * 1024;
/// What RFC 9113 section 6.5.2 counts for each field, beside its name and value.
const FIELD_OVERHEAD: usize = 32;

pub(super) fn serve(
    shared: Rc<Shared>,
    busy: Busy,
    request: Request<RecvStream>,
    mut responder: SendResponse<Bytes>,
) -> impl Future<Output = ()> {
    let mut request = Some(request);
    async move {
        let _busy = busy;
        let begun = poll_fn(|cx| {
            let request = request.take().filter(|_| responder.poll_reset(cx).is_pending());
            let Some((head, stream)) = request.map(Request::into_parts) else {
                return Poll::Ready(None);
            };
            if head_size(&head) > shared.service.connection.config().max_head_bytes {
                let refusal = to_response(&ResponseHead::new(431));
                refusal.map(|refusal| responder.send_response(refusal, true)).ok();
                return Poll::Ready(None);
            }
            let mut body = StreamBody::new(stream, declared_length(&head.headers));
            let (reply, upload) = call(&shared.service, cx, (head, Version::Http2), &mut body);
            Poll::Ready(Some((reply, upload.map(|upload| (upload, Box::new(body))))))
        });
        let Some((reply, mut upload)) = begun.await else { return };
        let uploading = |cx: &mut std::task::Context<'_>| {
            if let Some((upload, body)) = &mut upload {
                body.gather(cx);
                _ = std::task::ready!(upload.poll(cx, &mut **body));
            }
            upload = None;
            Poll::Ready(())
        };
        both_ways(uploading, respond(&shared, reply, responder)).await.ok();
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
    mut reply: Reply,
    mut responder: SendResponse<Bytes>,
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
    let outcome = send_body(shared, &mut stream, &mut reply).await;
    outcome.inspect_err(|_| stream.send_reset(Reason::INTERNAL_ERROR))
}

async fn send_body(
    shared: &Shared,
    stream: &mut SendStream<Bytes>,
    reply: &mut Reply,
) -> Result<(), Broken> {
    let mut has_ended = reply.is_drained();
    while !has_ended {
        let next = poll_fn(|cx| match reply.poll_piece(cx) {
            Poll::Pending => stream.poll_reset(cx).map(|_| Err(Broken)),
            ready => ready,
        });
        let (mut chunk, when_written) = match next.await? {
            Some(Piece::Data(chunk, when_written)) => (chunk, when_written),
            Some(Piece::Trailers(fields)) => {
                return Ok(stream.send_trailers(to_header_map(&fields)?)?);
            }
            None => return Ok(stream.send_data(Bytes::new(), true)?),
        };
        has_ended = reply.is_drained();
        let may_queue = has_ended && when_written.is_none();
        while chunk.len() > if may_queue { QUEUED_UNASKED } else { 0 } {
            stream.reserve_capacity(chunk.len());
            if stream.capacity() == 0 {
                Box::pin(wait_for_window(shared, stream)).await?;
            }
            if stream.capacity() >= chunk.len() {
                break;
            }
            stream.send_data(chunk.split_to(stream.capacity()), false)?;
        }
        stream.send_data(chunk, has_ended)?;
        shared.callbacks.borrow_mut().extend(when_written);
    }
    Ok(())
}

/// A client opens the window only after it has read, so it has not stalled while it is still
/// taking what was sent before.
async fn wait_for_window(shared: &Shared, stream: &mut SendStream<Bytes>) -> Result<(), Broken> {
    let connection = &shared.service.connection;
    let (mut stall, sent) = (Stall::new(connection.engine()), std::cell::OnceCell::new());
    let progress = || {
        let Some(transport) = shared.transport.upgrade() else { return 0 };
        transport.delivered().min(*sent.get_or_init(|| transport.sent()))
    };
    poll_fn(|cx| match stream.poll_capacity(cx) {
        Poll::Ready(granted) => Poll::Ready(granted.ok_or(Broken)?.map(drop).map_err(Broken::from)),
        _ if stall.expired(cx, connection.timeouts().stall, progress) => Poll::Ready(Err(Broken)),
        Poll::Pending => Poll::Pending,
    })
    .await
}
